//! Takes units out of a program's text, and closes the gaps that they leave.

use super::imports;
use super::link::Program;
use super::optional;
use super::outline::{Kind, Outline};
use super::text::{Edits, Span, Text, Tokens, span};
use anyhow::Result;
use proc_macro2::TokenTree;
use syn::visit::Visit;

/// The program with only the units that stay.
pub fn cut(program: &Program, outline: &Outline, stays: &[bool]) -> Program {
    let (text, units) = (&program.text, &outline.units);
    let mut cutter = Cutter { text, outline, stays, edits: Edits::default() };
    for (index, unit) in units.iter().enumerate() {
        if !stays[index]
            && !matches!(unit.kind, Kind::Import { .. })
            && unit.parent.is_none_or(|it| stays[it])
        {
            cutter.remove(unit.span.clone());
        }
    }
    cutter.visit_file(&outline.file);
    Program { text: cutter.edits.apply(text), boundary: program.boundary }
}

struct Cutter<'a> {
    text: &'a Text,
    outline: &'a Outline,
    stays: &'a [bool],
    edits: Edits,
}

impl Cutter<'_> {
    fn remove(&mut self, span: Span) {
        self.edits.remove(self.text, self.text.with_comments_above(span));
    }
}

impl Visit<'_> for Cutter<'_> {
    fn visit_block(&mut self, _: &syn::Block) {}

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        let whole = span(import);
        let leaves =
            self.outline.units.iter().zip(self.stays).filter(|(unit, _)| unit.span == whole);
        let gone: Vec<_> =
            leaves.filter(|(_, stays)| !**stays).map(|(unit, _)| &unit.anchor).collect();
        match imports::print(&import.tree, &|anchor| !gone.contains(&&anchor)) {
            _ if gone.is_empty() => {}
            Some(tree) => self.edits.replace(span(&import.tree), tree),
            None => self.remove(whole),
        }
    }
}

/// Leaves one blank line at most between the libraries' items, and none just inside a brace.
/// With `tabs`, indents by tabs, which makes a library a sixth smaller.
pub fn tidy(Program { text, boundary }: &Program, tabs: bool) -> Result<Text> {
    let mut literals = Vec::new();
    Tokens::new(text.tokens()?).walk(&mut |tokens, at| {
        literals.extend(matches!(tokens.0[at], TokenTree::Literal(_)).then(|| tokens.span(at)));
    });
    literals.retain(|span| text.string[span.clone()].contains('\n'));
    let (mut edits, mut start) = (Edits::default(), *boundary);
    for line in text.string[*boundary..].split_inclusive('\n') {
        let whole = start..start + line.len();
        start = whole.end;
        if literals.iter().any(|literal| literal.start < whole.start && whole.start < literal.end) {
            continue;
        }
        let next = text.string[whole.end..].split('\n').next().unwrap_or("").trim();
        if line.trim().is_empty() {
            let is_needless = next.is_empty()
                || next.starts_with('}')
                || text.string[..whole.start].trim_end().ends_with('{');
            edits.replace(whole, if is_needless { "" } else { "\n" });
        } else if line.trim() == optional::MARK {
            edits.replace(whole, "");
        } else if tabs {
            let depth = (line.len() - line.trim_start_matches(' ').len()) / 4;
            edits.replace(whole.start..whole.start + 4 * depth, "\t".repeat(depth));
        }
    }
    Ok(edits.apply(text))
}
