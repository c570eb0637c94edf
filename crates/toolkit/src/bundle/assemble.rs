//! Writes the final text of a pruned program.

use super::load::{Graph, Notices};
use super::prune::Pruned;
use super::squeeze::squeeze;
use crate::source::{Edits, Text, layout, span};
use anyhow::Result;
use syn::Item;

pub struct Assembled {
    pub text: Text,
    pub is_squeezed: bool,
}

/// The libraries are squeezed only if the text has more than `limit` bytes otherwise.
pub fn assemble(graph: &Graph, pruned: &Pruned, limit: usize) -> Result<Assembled> {
    let mut libraries = with_headings(graph, pruned, &layout::compact(&pruned.libraries)?)?;
    let is_squeezed = pruned.solution.len() + libraries.len() > limit;
    if is_squeezed {
        libraries = squeeze(&libraries)?;
    }
    let mut text = pruned.solution.clone();
    text.push(libraries);
    Ok(Assembled { text, is_squeezed })
}

/// Lets the libraries off their lints, and gives each its licence notice.
fn with_headings(graph: &Graph, pruned: &Pruned, libraries: &Text) -> Result<Text> {
    let lints =
        Vec::from_iter(["unused"].into_iter().chain(pruned.lints.iter().map(String::as_str)));
    let mut notices = Notices::default();
    let mut edits = Edits::default();
    let crate_of = |item: &Item| {
        let Item::Mod(module) = item else { return None };
        let (_, index) = pruned.crates.iter().find(|(name, _)| module.ident == name)?;
        Some((module.content.as_ref()?.0.span.open().byte_range().end, &graph.crates[*index]))
    };
    for item in &libraries.parse()?.items {
        edits.insert(span(item).start, format!("#[allow({})]\n", lints.join(", ")));
        // It may be the module that is around them all.
        let inner = match item {
            Item::Mod(syn::ItemMod { content: Some((_, items)), .. })
                if crate_of(item).is_none() =>
            {
                &items[..]
            }
            _ => std::slice::from_ref(item),
        };
        for (inside, source) in inner.iter().filter_map(crate_of) {
            let notice = notices.of(source);
            if !notice.is_empty() {
                edits.insert(inside, format!("\n{notice}"));
            }
        }
    }
    Ok(edits.apply(libraries))
}
