//! Lays out libraries after a cut. Literals are left as they are.

use super::edits::Edits;
use super::text::{Span, Text};
use anyhow::Result;
use proc_macro2::TokenTree;

/// The longest line that joining a block may make.
const WIDTH: usize = 120;

/// Leaves one blank line at most between items, and none just inside a brace.
pub fn close_gaps(text: &Text) -> Result<Text> {
    let lines = Line::all(text)?;
    let mut edits = Edits::default();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.is_blank()) {
        let next = lines.get(index + 1).map_or("", |next| next.code.trim());
        let opens_a_block = text.string[..line.span.start].trim_end().ends_with('{');
        let is_needless = opens_a_block || next.is_empty() || next.starts_with('}');
        edits.replace(line.span.clone(), if is_needless { "" } else { "\n" });
    }
    Ok(edits.apply(text))
}

/// Also indents by tabs, closes up the inside of an item, and joins short blocks. That saves a sixth.
pub fn compact(text: &Text) -> Result<Text> {
    let text = &close_gaps(text)?;
    let lines = Line::all(text)?;
    let mut edits = Edits::default();
    let mut rest = &lines[..];
    while let [line, later @ ..] = rest {
        if line.is_blank() && later.first().is_some_and(|next| next.indent() > 0) {
            edits.replace(line.span.clone(), "");
        } else if !line.starts_in_a_literal {
            let tabs = line.indent() / 4;
            edits.replace(line.span.start..line.span.start + 4 * tabs, "\t".repeat(tabs));
        }
        let joined = if is_short_block(rest) { 2 } else { 0 };
        for next in &later[..joined] {
            edits.replace(next.span.start - 1..next.span.start + next.indent(), " ");
        }
        rest = &later[joined..];
    }
    Ok(edits.apply(text))
}

struct Line<'a> {
    /// With its line end.
    code: &'a str,
    span: Span,
    starts_in_a_literal: bool,
}

impl<'a> Line<'a> {
    fn all(text: &'a Text) -> Result<Vec<Self>> {
        let mut long_literals = Vec::new();
        text.tokens()?.walk(&mut |tokens, at| {
            let is_literal = matches!(tokens.0[at], TokenTree::Literal(_));
            if is_literal && text.string[tokens.span(at)].contains('\n') {
                long_literals.push(tokens.span(at));
            }
        });
        let mut lines = Vec::new();
        let mut start = 0;
        for code in text.string.split_inclusive('\n') {
            let is_around = |literal: &Span| literal.start < start && start < literal.end;
            let starts_in_a_literal = long_literals.iter().any(is_around);
            lines.push(Self { code, span: start..start + code.len(), starts_in_a_literal });
            start += code.len();
        }
        Ok(lines)
    }

    fn is_blank(&self) -> bool {
        !self.starts_in_a_literal && self.code.trim().is_empty()
    }

    fn indent(&self) -> usize {
        self.code.len() - self.code.trim_start_matches(' ').len()
    }
}

/// Whether the first three lines are a whole block that fits on one, with no comment to swallow it.
fn is_short_block(lines: &[Line]) -> bool {
    let [open, body, close, ..] = lines else { return false };
    let joined = format!("{}{}", open.code, body.code.trim());
    open.code.ends_with(" {\n")
        && close.code.trim() == "}"
        && !body.is_blank()
        && !body.code.ends_with("{\n")
        && !body.starts_in_a_literal
        && !close.starts_in_a_literal
        && !joined.contains("//")
        && joined.len() < WIDTH
}

#[cfg(test)]
mod tests {
    #[test]
    fn gaps_close_but_not_in_a_literal() {
        let code =
            "mod a {\n\n    fn b() {\n        1\n    }\n\n\n    const C: &str = \"\n\n    \";\n}\n";
        let compact = "mod a {\n\tfn b() { 1 }\n\tconst C: &str = \"\n\n    \";\n}\n";
        assert_eq!(super::compact(&code.into()).unwrap().string, compact);
    }
}
