//! A snippet's doc comments: its example, and the little that a paste keeps of them.

use crate::source::units::{Id, Units};
use crate::source::{Edits, Span, UnitKind};
use anyhow::Result;
use std::collections::BTreeSet;

const FENCE: &str = "```";

/// The text of a line that is a doc comment.
fn doc_text(line: &str) -> Option<&str> {
    let line = line.trim();
    line.strip_prefix("//!").or(line.strip_prefix("///")).map(str::trim_start)
}

/// The code of the first example, if it is Rust.
pub fn example(source: &str) -> Option<String> {
    let is_fence = |text: &&str| text.starts_with(FENCE);
    let from_the_fence = source.lines().filter_map(doc_text).skip_while(|text| !is_fence(text));
    let lines = from_the_fence.skip(1).take_while(|text| !is_fence(text));
    // Rustdoc hides a line that starts so, and still runs it.
    let shown = lines.map(|text| text.strip_prefix("# ").unwrap_or(text));
    let code = shown.collect::<Vec<_>>().join("\n");
    syn::parse_str::<syn::Block>(&format!("{{{code}\n}}")).is_ok().then_some(code)
}

/// Keeps the first line of the comment of each public unit among `asked`, and removes all others.
pub fn summaries(units: &Units, asked: &BTreeSet<Id>) -> Result<Edits> {
    let mut edits = Edits::default();
    for lines in comments(units)? {
        let owner = units.ids().rfind(|&id| units[id].span.contains(&lines[0].start));
        let is_shown = owner.is_some_and(|id| asked.contains(&id) && is_public(units, id, &lines));
        let kept = if is_shown { keep_summary(units, &lines, &mut edits) } else { 0 };
        lines[kept..].iter().for_each(|line| edits.remove(&units.text, line.clone()));
    }
    Ok(edits)
}

/// The lines of each comment. They come from the tokens, since a string may hold `///` too.
fn comments(units: &Units) -> Result<Vec<Vec<Span>>> {
    let text = &units.text.string;
    let mut lines = Vec::new();
    units.text.tokens()?.walk(&mut |tokens, at| {
        if tokens.is(at, "#") && text[tokens.span(at)].starts_with("//") {
            lines.push(tokens.span(at));
        }
    });
    lines.sort_by_key(|line| line.start);
    let goes_on = |above: &Span, below: &Span| {
        let is_of_one_kind = text[above.clone()][..3] == text[below.clone()][..3];
        is_of_one_kind && text[above.end..below.start].trim().is_empty()
    };
    Ok(lines.chunk_by(goes_on).map(Vec::from).collect())
}

/// Whether a comment within a unit is about something that a solution can name.
fn is_public(units: &Units, id: Id, lines: &[Span]) -> bool {
    let below = units.text.string[lines[lines.len() - 1].end..].lines().map(str::trim);
    let item = below.skip(1).find(|line| !line.starts_with('#') && !line.starts_with("//"));
    let whole = &units[units.owner_of(id).unwrap_or(id)];
    match &whole.kind {
        UnitKind::Module => true,
        UnitKind::Trait => !whole.is_private,
        UnitKind::Type { variants } if !variants.is_empty() => !whole.is_private,
        // An exported macro has an import or a module of its name beside it.
        UnitKind::Macro => units.children(units.module_of(id)).iter().any(|&other| {
            !units[other].is_private && units[other].name.trim_start_matches('_') == whole.name
        }),
        _ => item.is_some_and(|line| line.starts_with("pub ")),
    }
}

/// Gives the number of lines that stay. A sentence that the first one breaks off is finished.
fn keep_summary(units: &Units, lines: &[Span], edits: &mut Edits) -> usize {
    for (index, line) in lines.iter().enumerate() {
        let text = &units.text.string[line.clone()];
        if doc_text(text).is_some_and(|words| words.is_empty() || words.starts_with(FENCE)) {
            return index;
        }
        if let Some(stop) = text.find(". ").filter(|_| index > 0) {
            edits.replace(line.start + stop + 1..line.end, "");
            return index + 1;
        }
        if text.ends_with('.') {
            return index + 1;
        }
    }
    lines.len()
}

#[cfg(test)]
mod tests {
    use super::Units;

    #[test]
    fn an_example_is_found() {
        let source = "//! A.\n//!\n//! ```\n//! # use b;\n//!\n//! c();\n//! ```\n";
        assert_eq!(super::example(source).unwrap(), "use b;\n\nc();");
        assert_eq!(super::example("//! ```text\n//! a ) b\n//! ```"), None);
    }

    #[test]
    fn only_a_public_item_that_was_asked_for_keeps_a_summary() {
        let asked = "/// A. B\n/// c. D\n/// e.\n#[inline]\npub fn f() {}\n/// G.\nfn h() {}\n";
        let other = "/// I.\npub const J: &str = \"\n/// K.\n\";\n";
        let units = Units::of(format!("{asked}{other}").into()).unwrap();
        let kept = super::summaries(&units, &[1, 2].into()).unwrap().apply(&units.text).string;
        let wanted = "/// A. B\n/// c.\n#[inline]\npub fn f() {}\nfn h() {}\n";
        assert_eq!(kept, format!("{wanted}pub const J: &str = \"\n/// K.\n\";\n"));
    }
}
