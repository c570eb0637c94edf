//! Takes units out of a program's text.

use super::imports;
use super::link::Program;
use super::outline::{Kind, Outline};
use super::text::{Edits, Span, Text, span};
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
