//! What a solution offers the site to call, and which of the site's types that involves.

use super::signature::{Aliases, Signature};
use super::site::{LIST_NODE, SOLUTION, SiteType, TREE_NODE};
use crate::bundle::text::{Tokens, name};
use anyhow::{Context, Result, bail, ensure};
use quote::ToTokens;
use std::collections::BTreeMap;
use syn::{ImplItem, ImplItemFn, Item, ItemImpl, Type, Visibility};

pub struct Interface<'a> {
    /// The file's items, but for its tests.
    items: Vec<&'a Item>,
    /// The functions of each type's own `impl` blocks.
    functions: BTreeMap<String, Vec<&'a ImplItemFn>>,
    aliases: Aliases<'a>,
}

pub enum Entry {
    /// A function of `Solution`.
    Method(Signature),
    /// Each type that could be a design class. A case names the one that it means.
    Classes(Vec<Class>),
}

pub struct Class {
    pub name: String,
    pub constructor: Signature,
    pub methods: Vec<Signature>,
}

impl<'a> Interface<'a> {
    pub fn of(file: &'a syn::File) -> Self {
        let is_test =
            |item: &Item| item.to_token_stream().to_string().starts_with("# [cfg (test)]");
        let items: Vec<&Item> = file.items.iter().filter(|item| !is_test(item)).collect();
        let mut functions = BTreeMap::<String, Vec<&ImplItemFn>>::new();
        let mut aliases = Aliases(Default::default());
        for item in &items {
            match item {
                Item::Type(alias) => _ = aliases.0.insert(name(&alias.ident), &alias.ty),
                Item::Impl(block) => {
                    let Some(owner) = owner_of(block) else { continue };
                    functions.entry(owner).or_default().extend(functions_in(block));
                }
                _ => {}
            }
        }
        Self { items, functions, aliases }
    }

    /// Whether the file defines or imports this name, even under a `cfg` or in a macro.
    pub fn declares(&self, word: &str) -> bool {
        let mut is_declared = false;
        for item in self.items.iter().filter(|item| !matches!(item, Item::Impl(_))) {
            Tokens::new(item.to_token_stream()).walk(&mut |tokens, at| {
                let follows_keyword = || {
                    ["fn", "struct", "enum", "type"].iter().any(|key| tokens.follows(at, 1, key))
                };
                is_declared |=
                    tokens.is(at, word) && (matches!(item, Item::Use(_)) || follows_keyword());
            });
        }
        is_declared
    }

    /// The types that the site declares for this solution.
    pub fn site_types(&self) -> Vec<&'static SiteType> {
        let is_site_solution = self.class(SOLUTION.name).is_none();
        let mut types = Vec::new();
        if is_site_solution && (self.has_solution() || self.declares(SOLUTION.name)) {
            types.push(&SOLUTION);
        }
        types.extend([&LIST_NODE, &TREE_NODE].into_iter().filter(|node| self.is_site_node(node)));
        types
    }

    /// A design class may well have a `ListNode` of its own, which the site knows nothing of.
    fn is_site_node(&self, node: &SiteType) -> bool {
        let is_declared = self.declares(node.name);
        if is_declared && !self.has_struct_like(node) {
            return false;
        }
        let mut called: Vec<Signature> = Vec::new();
        if self.has_solution() {
            called.extend(
                self.offered().iter().flat_map(|method| self.aliases.signature(&method.sig)),
            );
        } else {
            for class in self.classes() {
                called.push(class.constructor);
                called.extend(class.methods.into_iter().filter(|_| !is_declared));
            }
        }
        called.iter().flat_map(Signature::nodes).any(|used| used == node)
    }

    fn has_struct_like(&self, node: &SiteType) -> bool {
        self.items.iter().any(|item| {
            let Item::Struct(own) = item else { return false };
            let fields = own.fields.iter().filter_map(|field| field.ident.as_ref());
            own.ident == node.name && fields.eq(node.fields)
        })
    }

    /// Whether it has an `impl Solution` that is no design class.
    fn has_solution(&self) -> bool {
        self.functions.contains_key(SOLUTION.name) && self.class(SOLUTION.name).is_none()
    }

    pub fn entry(&self) -> Result<Entry> {
        if self.has_solution() {
            return self.method().map(Entry::Method);
        }
        let site_types = self.site_types();
        let is_callable =
            |method: &Signature| method.nodes().all(|node| site_types.contains(&node));
        let mut classes = self.classes();
        classes.retain(|class| is_callable(&class.constructor));
        classes.iter_mut().for_each(|class| class.methods.retain(is_callable));
        ensure!(
            !classes.is_empty(),
            "it has no `impl Solution`, and no struct with `new` and methods"
        );
        Ok(Entry::Classes(classes))
    }

    /// The public functions of `Solution`, or else all of them.
    fn offered(&self) -> Vec<&'a ImplItemFn> {
        let all = self.functions.get(SOLUTION.name).cloned().unwrap_or_default();
        let is_public = |function: &&ImplItemFn| matches!(function.vis, Visibility::Public(_));
        let public: Vec<&ImplItemFn> = all.iter().copied().filter(is_public).collect();
        if public.is_empty() { all } else { public }
    }

    /// A guess could test another function than the site will, so a doubt is an error.
    fn method(&self) -> Result<Signature> {
        let offered = self.offered();
        let is_helper = |function: &ImplItemFn| offered.iter().any(|other| calls(other, function));
        let outermost: Vec<_> = offered.iter().filter(|function| !is_helper(function)).collect();
        let [method] = outermost[..] else {
            let names: Vec<String> =
                offered.iter().map(|one| format!("`{}`", one.sig.ident)).collect();
            ensure!(!names.is_empty(), "`impl Solution` has no function");
            bail!("the site could call {}; leave `pub` on that one alone", names.join(" or "));
        };
        let called = &method.sig.ident;
        ensure!(
            method.sig.receiver().is_none(),
            "`{called}` takes `self`, which only the site has"
        );
        self.aliases.signature(&method.sig).with_context(|| format!("in `{called}`"))
    }

    fn classes(&self) -> Vec<Class> {
        let is_node = |name: &&String| [LIST_NODE.name, TREE_NODE.name].contains(&name.as_str());
        let owners = self.functions.keys().filter(|name| !is_node(name));
        owners.filter_map(|name| self.class(name)).collect()
    }

    /// It lacks the methods that the site could not call.
    fn class(&self, name: &str) -> Option<Class> {
        let functions = self.functions.get(name)?;
        let constructor = functions.iter().find(|function| function.sig.ident == "new")?;
        let borrows_self = |function: &&&ImplItemFn| {
            let receiver = function.sig.receiver().map(|own| own.to_token_stream().to_string());
            receiver.is_some_and(|written| written.contains('&'))
        };
        let methods = functions.iter().filter(borrows_self);
        let methods: Vec<Signature> =
            methods.flat_map(|method| self.aliases.signature(&method.sig)).collect();
        let constructor = self.aliases.signature(&constructor.sig).ok()?;
        (!methods.is_empty()).then(|| Class { name: name.into(), constructor, methods })
    }
}

/// The type of a plain `impl Name`, with no trait and no generics.
pub fn owner_of(block: &ItemImpl) -> Option<String> {
    match &*block.self_ty {
        Type::Path(owner) if block.trait_.is_none() => owner.path.get_ident().map(name),
        _ => None,
    }
}

pub fn functions_in(block: &ItemImpl) -> impl Iterator<Item = &ImplItemFn> {
    block.items.iter().filter_map(|item| match item {
        ImplItem::Fn(function) => Some(function),
        _ => None,
    })
}

/// Whether one function names another, as `Self::other` or `Solution::other`.
fn calls(caller: &ImplItemFn, callee: &ImplItemFn) -> bool {
    let wanted = callee.sig.ident.to_string();
    let mut is_named = false;
    Tokens::new(caller.block.to_token_stream()).walk(&mut |tokens, at| {
        let is_own = tokens.follows(at, 3, "Self") || tokens.follows(at, 3, SOLUTION.name);
        is_named |= is_own && tokens.is(at, &wanted);
    });
    is_named && caller.sig.ident != callee.sig.ident
}
