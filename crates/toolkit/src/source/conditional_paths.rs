//! A module whose file a `#[cfg_attr(…, path = …)]` chooses becomes one module for each choice.

use super::edits::Edits;
use super::text::{Span, Text, span};
use super::tokens::Tokens;
use anyhow::Result;
use syn::visit::{self, Visit};

/// Only the first such attribute of a module is split at a time, since the first that holds wins.
pub fn split(text: Text) -> Result<Text> {
    if !text.string.contains("cfg_attr") {
        return Ok(text);
    }
    let mut splitter = Splitter { text: &text, edits: Edits::default() };
    splitter.visit_file(&text.parse()?);
    if splitter.edits.is_empty() { Ok(text) } else { split(splitter.edits.apply(&text)) }
}

struct Splitter<'a> {
    text: &'a Text,
    edits: Edits,
}

/// A `#[cfg_attr]` that gives a path.
struct Choice {
    attribute: Span,
    condition: Span,
    given: Vec<Span>,
}

impl Choice {
    fn of(attribute: &syn::Attribute) -> Option<Self> {
        let tokens = Tokens::of(&attribute.meta);
        let parts = tokens.group(1).filter(|_| tokens.is(0, "cfg_attr"))?.list();
        let (condition, given) = parts.split_first()?;
        given.iter().any(|inner| inner.is(0, "path")).then(|| Self {
            attribute: span(attribute),
            condition: condition.whole_span(),
            given: given.iter().map(Tokens::whole_span).collect(),
        })
    }
}

impl Visit<'_> for Splitter<'_> {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let Some(choice) = module.attrs.iter().find_map(Choice::of) else {
            return visit::visit_item_mod(self, module);
        };
        let code = &self.text.string;
        let whole = span(module);
        let condition = code[choice.condition].replace('\n', " ");
        let given: String =
            choice.given.into_iter().map(|inner| format!("#[{}]", &code[inner])).collect();
        let before = &code[whole.start..choice.attribute.start];
        let after = &code[choice.attribute.end..whole.end];
        let chosen = Text::from(format!("{before}#[cfg({condition})] {given}{after}"));
        // As tokens it fits on one line, and the lines after it keep their numbers.
        let chosen = chosen.stream().map_or(chosen.string.clone(), |tokens| tokens.to_string());
        self.edits.insert(whole.start, format!("{chosen} "));
        self.edits.overwrite(self.text, choice.attribute, format!("#[cfg(not({condition}))]"));
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_choice_gets_a_module() {
        let split = super::split("#[cfg_attr(unix, path = \"u.rs\")]\nmod m;".into()).unwrap();
        let both = "#[cfg(unix)]#[path=\"u.rs\"]modm;#[cfg(not(unix))]\nmodm;";
        assert_eq!(split.string.replace(' ', ""), both);
    }
}
