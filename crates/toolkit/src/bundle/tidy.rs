//! Lays out the libraries after pruning. The solution and literals are left as they are.

use super::link::Program;
use super::optional;
use super::text::{Edits, Text, Tokens};
use anyhow::Result;
use proc_macro2::TokenTree;

/// Leaves one blank line at most between items, and none just inside a brace. If `compact`, also
/// indents by tabs, closes up the inside of an item, and joins short blocks, which saves a sixth.
pub fn tidy(Program { text, boundary }: &Program, compact: bool) -> Result<Text> {
    let mut literals = Vec::new();
    Tokens::new(text.tokens()?).walk(&mut |tokens, at| {
        literals.extend(matches!(tokens.0[at], TokenTree::Literal(_)).then(|| tokens.span(at)));
    });
    literals.retain(|span| text.string[span.clone()].contains('\n'));
    let is_literal = |at: usize| literals.iter().any(|it| it.start < at && at < it.end);
    let lines: Vec<_> = text.string[*boundary..].split_inclusive('\n').collect();
    let (mut edits, mut start, mut to_join) = (Edits::default(), *boundary, 0);
    for (index, line) in lines.iter().enumerate() {
        let whole = start..start + line.len();
        start = whole.end;
        let indent = line.len() - line.trim_start_matches(' ').len();
        if is_literal(whole.start) {
            continue;
        } else if to_join > 0 {
            edits.replace(whole.start - 1..whole.start + indent, " ");
            to_join -= 1;
        } else if line.trim().is_empty() {
            let next = lines.get(index + 1).unwrap_or(&"");
            let is_needless = next.trim().is_empty()
                || next.trim().starts_with('}')
                || (compact && next.starts_with(' '))
                || text.string[..whole.start].trim_end().ends_with('{');
            edits.replace(whole, if is_needless { "" } else { "\n" });
        } else if compact && line.trim() == optional::MARK {
            edits.replace(whole, "");
        } else if compact {
            edits.replace(whole.start..whole.start + indent / 4 * 4, "\t".repeat(indent / 4));
            let body_end = whole.end + lines.get(index + 1).map_or(0, |body| body.len());
            if is_short_block(&lines[index..]) && !is_literal(whole.end) && !is_literal(body_end) {
                to_join = 2;
            }
        }
    }
    Ok(edits.apply(text))
}

/// Whether the first three lines are a whole block that fits on one, with no comment to swallow it.
fn is_short_block(lines: &[&str]) -> bool {
    let [open, body, close, ..] = lines else { return false };
    let joined = format!("{open}{}", body.trim());
    open.ends_with(" {\n")
        && close.trim() == "}"
        && !body.trim().is_empty()
        && !joined.contains("//")
        && joined.len() < 120
}
