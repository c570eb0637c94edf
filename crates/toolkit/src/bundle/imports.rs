//! `use` trees, as a list of leaves and back.

use super::text::{Span, name, span};
use syn::UseTree;

/// One imported name.
pub struct Leaf {
    /// Without a last `self` or `*`.
    pub path: Vec<String>,
    /// What it binds: a name, `_` or `*`.
    pub name: String,
    /// Its last word, which any report about it covers.
    pub anchor: Span,
}

pub fn leaves(tree: &UseTree) -> Vec<Leaf> {
    let leaf = |ident, alias: Option<&syn::Ident>| {
        let path = Vec::from_iter(Some(name(ident)).filter(|it| it != "self"));
        vec![Leaf { path, name: name(alias.unwrap_or(ident)), anchor: span(ident) }]
    };
    match tree {
        UseTree::Name(it) => leaf(&it.ident, None),
        UseTree::Rename(it) => leaf(&it.ident, Some(&it.rename)),
        UseTree::Glob(it) => vec![Leaf { path: Vec::new(), name: "*".into(), anchor: span(it) }],
        UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
        UseTree::Path(it) => {
            let mut inner = leaves(&it.tree);
            for leaf in &mut inner {
                leaf.path.insert(0, name(&it.ident));
                if leaf.name == "self" {
                    leaf.name = name(&it.ident);
                }
            }
            inner
        }
    }
}

/// The tree with only the leaves whose anchors pass, if any does.
pub fn print(tree: &UseTree, keeps: &impl Fn(Span) -> bool) -> Option<String> {
    match tree {
        UseTree::Name(it) => keeps(span(&it.ident)).then(|| it.ident.to_string()),
        UseTree::Rename(it) => {
            keeps(span(&it.ident)).then(|| format!("{} as {}", it.ident, it.rename))
        }
        UseTree::Glob(it) => keeps(span(it)).then(|| "*".into()),
        UseTree::Path(it) => Some(format!("{}::{}", it.ident, print(&it.tree, keeps)?)),
        UseTree::Group(group) => {
            match &group.items.iter().filter_map(|it| print(it, keeps)).collect::<Vec<_>>()[..] {
                [] => None,
                [only] if only != "self" && !only.starts_with("self ") => Some(only.clone()),
                several => Some(format!("{{{}}}", several.join(", "))),
            }
        }
    }
}
