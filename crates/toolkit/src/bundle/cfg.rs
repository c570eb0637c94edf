//! Settles the `cfg`s that one file cannot leave to the judge: `test` and cargo features.

use super::text::{Edits, Span, Text, Tokens, span};
use anyhow::Result;
use quote::ToTokens;
use syn::visit::{self, Visit};

/// Replaces each enabled feature by `all()`. Any other is off on the judge as well.
pub fn enable_features(text: Text, features: &[String]) -> Result<Text> {
    if features.is_empty() || !text.string.contains("feature") {
        return Ok(text);
    }
    let mut edits = Edits::default();
    Tokens::new(text.tokens()?).walk(&mut |tokens, at| {
        let is_cfg = tokens.is(at, "cfg") || tokens.is(at, "cfg_attr");
        let Some(condition) =
            tokens.group(at + 1 + tokens.is(at + 1, "!") as usize).filter(|_| is_cfg)
        else {
            return;
        };
        condition.walk(&mut |tokens, at| {
            let value = tokens.0.get(at + 2).filter(|_| tokens.is(at, "feature"));
            if value.is_some_and(|value| {
                features.iter().any(|it| value.to_string() == format!("\"{it}\""))
            }) {
                edits.replace(tokens.span(at).start..tokens.span(at + 2).end, "all()");
            }
        });
    });
    Ok(edits.apply(&text))
}

/// The spans of what no judge compiles, such as tests.
pub fn inactive(text: &Text, file: &syn::File) -> Vec<Span> {
    if file.attrs.iter().any(|attribute| is_off(&Tokens::new(attribute.meta.to_token_stream()))) {
        return Vec::from_iter(Some(0..text.string.len()));
    }
    let mut finder = Finder { text, found: Vec::new() };
    if text.string.contains("cfg") || text.string.contains("test]") {
        finder.visit_file(file);
    }
    finder.found
}

/// The text with spaces in place of its inactive parts, and so with the same offsets.
pub fn active(text: &Text) -> Result<Text> {
    let mut masked = text.clone();
    for span in inactive(text, &text.parse()?) {
        masked.string.replace_range(span.clone(), &" ".repeat(span.len()));
    }
    Ok(masked)
}

fn is_off(attribute: &Tokens) -> bool {
    let is_false = |condition: Tokens| evaluate(&condition) == [Some(false)];
    attribute.is(0, "test") || attribute.is(0, "cfg") && attribute.group(1).is_some_and(is_false)
}

/// The value of each condition in a list. `None` is for the judge's compiler to decide.
fn evaluate(list: &Tokens) -> Vec<Option<bool>> {
    let value = |at: usize| {
        let parts = list.group(at + 1).map(|inner| evaluate(&inner)).unwrap_or_default();
        let decided_by = |value| match parts.contains(&Some(value)) {
            true => Some(value),
            false => (!parts.contains(&None)).then_some(!value),
        };
        match list.word(at)?.as_str() {
            "test" | "doc" | "doctest" | "feature" => Some(false),
            "all" => decided_by(false),
            "any" => decided_by(true),
            "not" => decided_by(false).map(|value| !value),
            _ => None,
        }
    };
    list.indices().filter(|&at| at == 0 || list.follows(at, 1, ",")).map(value).collect()
}

struct Finder<'a> {
    text: &'a Text,
    found: Vec<Span>,
}

impl Finder<'_> {
    /// Notes the node, with the comma after it, if one of its own attributes turns it off.
    fn is_inactive(&mut self, node: &impl ToTokens) -> bool {
        let tokens = Tokens::new(node.to_token_stream());
        let attributes = tokens.indices().step_by(2).take_while(|&at| tokens.is(at, "#"));
        let is_off = attributes.filter_map(|at| tokens.group(at + 1)).any(|it| is_off(&it));
        if is_off {
            let Span { start, end } = span(node);
            let after = &self.text.string[end..];
            let comma =
                after.trim_start().strip_prefix(',').map_or(0, |rest| after.len() - rest.len());
            self.found.push(start..end + comma);
        }
        is_off
    }
}

macro_rules! visit_unless_inactive {
    ($($method:ident: $node:ident),*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            if !self.is_inactive(node) {
                visit::$method(self, node);
            }
        }
    )*};
}

impl Visit<'_> for Finder<'_> {
    visit_unless_inactive!(
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt,
        visit_field: Field, visit_field_value: FieldValue, visit_variant: Variant, visit_arm: Arm
    );
}
