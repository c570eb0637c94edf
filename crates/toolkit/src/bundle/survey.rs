//! What linking must know of a crate: its modules, its macros and its `extern crate` lines.

use super::imports;
use super::text::{Span, name, span};
use quote::ToTokens;
use std::collections::BTreeSet;
use syn::visit::{self, Visit};
use syn::{Attribute, Item};

#[derive(Default)]
pub struct Survey {
    /// The root first; an inner module after the one around it.
    pub modules: Vec<Module>,
    pub macros: Vec<Macro>,
    pub extern_crates: Vec<ExternCrate>,
    open: Vec<usize>,
    blocks: Vec<Span>,
}

pub struct Module {
    pub span: Span,
    pub name: String,
    /// Where `pub(crate)` must go for the crate's root to see inside, if it must.
    pub visibility: Option<Span>,
    pub cfgs: String,
    pub has_macro_use: bool,
    /// Each name that it binds, and the first word of the path if it imports that name.
    pub names: BTreeSet<(String, Option<String>)>,
    pub public_imports: Vec<Span>,
}

pub struct Macro {
    pub name: String,
    pub span: Span,
    /// Where its textual scope ends.
    pub scope_end: usize,
    /// The span of its `#[macro_export]`.
    pub export: Option<Span>,
    pub cfgs: String,
    /// The modules around it, without the root.
    pub path: Vec<usize>,
}

pub struct ExternCrate {
    pub span: Span,
    /// From `extern` to the end of the crate's name.
    pub head: Span,
    pub name: String,
    pub alias: String,
    pub macro_use: Option<Span>,
    pub is_in_root: bool,
}

impl Survey {
    pub fn of(file: &syn::File) -> Self {
        let mut survey = Self::default();
        survey.enter(0..usize::MAX, String::new(), None, &file.attrs, &file.items);
        survey
    }

    pub fn exports(&self, name: &str) -> bool {
        self.macros.iter().any(|it| it.name == name && it.export.is_some())
    }

    /// Whether a `macro_rules!` of this name is in scope at the offset.
    pub fn has_macro_at(&self, name: &str, offset: usize) -> bool {
        self.macros
            .iter()
            .any(|it| it.name == name && (it.span.start..it.scope_end).contains(&offset))
    }

    /// The index of the innermost module around the offset.
    pub fn module_at(&self, offset: usize) -> usize {
        self.modules.iter().rposition(|module| module.span.contains(&offset)).unwrap_or(0)
    }

    fn enter(
        &mut self,
        whole: Span,
        title: String,
        visibility: Option<Span>,
        attributes: &[Attribute],
        items: &[Item],
    ) {
        let (mut names, mut public_imports) = (BTreeSet::new(), Vec::new());
        for item in items {
            match item {
                Item::Use(it) => {
                    names.extend(
                        imports::leaves(&it.tree)
                            .into_iter()
                            .map(|leaf| (leaf.name, leaf.path.first().cloned())),
                    );
                    public_imports.extend(
                        matches!(it.vis, syn::Visibility::Public(_)).then(|| span(&it.vis)),
                    );
                }
                Item::Mod(syn::ItemMod { ident, .. })
                | Item::Struct(syn::ItemStruct { ident, .. })
                | Item::Enum(syn::ItemEnum { ident, .. })
                | Item::Trait(syn::ItemTrait { ident, .. })
                | Item::Type(syn::ItemType { ident, .. }) => _ = names.insert((name(ident), None)),
                _ => {}
            }
        }
        let (cfgs, has_macro_use) = (cfgs(attributes), find(attributes, "macro_use").is_some());
        self.open.push(self.modules.len());
        self.modules.push(Module {
            span: whole,
            name: title,
            visibility,
            cfgs,
            has_macro_use,
            names,
            public_imports,
        });
        items.iter().for_each(|item| self.visit_item(item));
        self.open.pop();
    }
}

impl Visit<'_> for Survey {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let keyword = span(&module.mod_token).start;
        let visibility = match &module.vis {
            syn::Visibility::Public(_) => None,
            syn::Visibility::Inherited => Some(keyword..keyword),
            restricted => Some(span(restricted).start..keyword),
        };
        if let Some((braces, items)) = &module.content {
            self.enter(
                braces.span.join().byte_range(),
                module.ident.to_string(),
                visibility,
                &module.attrs,
                items,
            );
        }
    }

    fn visit_block(&mut self, block: &syn::Block) {
        self.blocks.push(block.brace_token.span.join().byte_range());
        visit::visit_block(self, block);
        self.blocks.pop();
    }

    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        let Some(ident) = &item.ident else { return };
        let scope = self
            .open
            .iter()
            .rev()
            .map(|&it| &self.modules[it])
            .find(|module| !module.has_macro_use);
        let ends =
            scope.map(|it| &it.span).into_iter().chain(self.blocks.last()).map(|span| span.end);
        self.macros.push(Macro {
            name: name(ident),
            span: span(item),
            scope_end: ends.min().unwrap_or(usize::MAX),
            export: find(&item.attrs, "macro_export"),
            cfgs: cfgs(&item.attrs),
            path: self.open[1..].to_vec(),
        });
    }

    fn visit_item_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        self.extern_crates.push(ExternCrate {
            span: span(item),
            head: span(&item.extern_token).start..span(&item.ident).end,
            name: name(&item.ident),
            alias: name(item.rename.as_ref().map_or(&item.ident, |(_, alias)| alias)),
            macro_use: find(&item.attrs, "macro_use"),
            is_in_root: self.open.len() == 1 && self.blocks.is_empty(),
        });
    }
}

fn find(attributes: &[Attribute], name: &str) -> Option<Span> {
    attributes.iter().find(|it| it.path().is_ident(name)).map(span)
}

fn cfgs(attributes: &[Attribute]) -> String {
    let cfgs = attributes.iter().filter(|it| it.path().is_ident("cfg"));
    cfgs.map(|it| format!("#[{}] ", it.meta.to_token_stream())).collect()
}
