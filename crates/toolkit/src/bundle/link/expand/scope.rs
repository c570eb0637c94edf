//! Which `macro_rules!` a call means.

use crate::source::{attributes, cfg, imports, name};
use proc_macro2::TokenStream;
use syn::visit::{self, Visit};

#[derive(Clone)]
struct Definition {
    name: String,
    /// `None` if a `cfg` that is left to the judge decides whether this is the one.
    rules: Option<TokenStream>,
    /// The names of the modules around it.
    home: Vec<String>,
}

#[derive(Default)]
pub struct Macros {
    /// Those in the text above, the latest last.
    in_text: Vec<Definition>,
    /// Those that a `use` gives a path.
    importable: Vec<Definition>,
    /// The name of each open module, and how many macros were in scope at its start.
    open: Vec<(String, usize)>,
}

impl Macros {
    pub fn of(file: &syn::File) -> Self {
        let mut first_walk = Self::default();
        first_walk.visit_file(file);
        Self { importable: first_walk.importable, ..Self::default() }
    }

    pub fn define(&mut self, definition: &syn::ItemMacro) {
        let is_active = cfg::is_active(&definition.attrs);
        if let Some(ident) = definition.ident.as_ref().filter(|_| is_active != Some(false)) {
            let rules = is_active.map(|_| definition.mac.tokens.clone());
            self.in_text.push(Definition { name: name(ident), rules, home: self.here() });
        }
    }

    pub fn enter(&mut self, module: &syn::ItemMod) {
        self.open.push((name(&module.ident), self.in_text.len()));
    }

    pub fn leave(&mut self, module: &syn::ItemMod) {
        let Some((_, outer_count)) = self.open.pop() else { return };
        let is_active = cfg::is_active(&module.attrs);
        if !attributes::has_macro_use(&module.attrs) || is_active == Some(false) {
            self.in_text.truncate(outer_count);
        } else if is_active.is_none() {
            self.in_text[outer_count..].iter_mut().for_each(|inner| inner.rules = None);
        }
    }

    /// The rules, if there is no doubt about them.
    pub fn find(&self, path: &syn::Path) -> Option<TokenStream> {
        let steps: Vec<String> = path.segments.iter().map(|step| name(&step.ident)).collect();
        let (wanted, modules) = steps.split_last()?;
        if let Some(found) = self.latest(wanted).filter(|_| modules.is_empty()) {
            return found.rules.clone();
        }
        let is_of_std = modules
            .first()
            .map_or(wanted == "thread_local", |root| root == "std" || root == "core");
        let mut candidates: Vec<&Definition> =
            self.importable.iter().filter(|found| found.name == *wanted && !is_of_std).collect();
        if candidates.len() > 1 && modules.len() > 1 && modules[0] == "crate" {
            candidates.retain(|found| found.home.starts_with(&modules[1..]));
        }
        match candidates[..] {
            [only] => only.rules.clone(),
            _ => None,
        }
    }

    fn latest(&self, name: &str) -> Option<&Definition> {
        self.in_text.iter().rfind(|found| found.name == name)
    }

    fn here(&self) -> Vec<String> {
        self.open.iter().map(|(name, _)| name.clone()).collect()
    }
}

/// A first walk finds the importable ones, since a call may stand above its macro's module.
impl Visit<'_> for Macros {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        self.enter(module);
        visit::visit_item_mod(self, module);
        self.leave(module);
    }

    fn visit_item_macro(&mut self, definition: &syn::ItemMacro) {
        self.define(definition);
    }

    fn visit_item_use(&mut self, import: &syn::ItemUse) {
        for leaf in imports::leaves(&import.tree).into_iter().filter(|leaf| leaf.path.len() == 1) {
            if let Some(found) = self.latest(&leaf.path[0]) {
                self.importable.push(Definition { name: leaf.name, ..found.clone() });
            }
        }
    }

    fn visit_block(&mut self, _: &syn::Block) {}
}
