//! What a solution offers the site to call, and which of the site's types that involves.

use super::items::{Items, functions_in, has_token, owner_of};
use super::signature::{Aliases, Signature};
use super::site::{LIST_NODE, SOLUTION, SiteType, TREE_NODE};
use crate::source::name;
use anyhow::{Context, Result, bail, ensure};
use std::collections::{BTreeMap, HashMap};
use syn::{ImplItemFn, Item, ReturnType, Type, Visibility};

pub struct Interface<'a> {
    pub(super) items: Items<'a>,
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
    /// Only those that the site could call.
    pub methods: Vec<Signature>,
}

impl<'a> Interface<'a> {
    pub fn of(file: &'a syn::File) -> Self {
        let items = Items::of(file);
        let mut functions = BTreeMap::<String, Vec<&ImplItemFn>>::new();
        let mut aliases = HashMap::new();
        for item in &items.0 {
            match item {
                Item::Type(alias) => _ = aliases.insert(name(&alias.ident), &*alias.ty),
                Item::Impl(block) => {
                    let Some(owner) = owner_of(block) else { continue };
                    functions.entry(owner).or_default().extend(functions_in(block));
                }
                _ => {}
            }
        }
        Self { items, functions, aliases: Aliases(aliases) }
    }

    /// Those of the site's types that the solution uses, whether or not it has a copy of them.
    pub fn site_types(&self) -> Vec<&'static SiteType> {
        let mut types = Vec::new();
        if self.items.mention(SOLUTION.name) && !self.is_class(SOLUTION.name) {
            types.push(&SOLUTION);
        }
        types.extend([&LIST_NODE, &TREE_NODE].into_iter().filter(|node| self.is_site_node(node)));
        types
    }

    /// A solution may have a `ListNode` of its own. It is a copy only if the site passes it.
    fn is_site_node(&self, node: &SiteType) -> bool {
        if !self.items.declare(node.name) {
            return self.items.mention(node.name);
        }
        let called_first: Vec<&ImplItemFn> = match self.has_plain_solution() {
            true => self.offered(),
            false => self.class_names().filter_map(|name| self.constructor(name)).collect(),
        };
        let mut signatures = called_first.iter().flat_map(|one| self.aliases.signature(&one.sig));
        let is_passed = signatures.any(|signature| signature.nodes().any(|used| used == node));
        is_passed && self.items.have_struct(node.name, node.fields)
    }

    pub fn entry(&self) -> Result<Entry> {
        if self.has_plain_solution() {
            return self.method().map(Entry::Method);
        }
        let classes: Vec<Class> = self.class_names().flat_map(|name| self.class(name)).collect();
        if classes.is_empty() {
            let absence = "it has no `impl Solution`, and no struct with `new` and methods";
            self.class(self.class_names().next().context(absence)?)?;
        }
        Ok(Entry::Classes(classes))
    }

    /// The function that is called, if others are public too and are taken for its helpers.
    pub fn chosen_among_several(&self) -> Option<String> {
        let has_choice = self.has_plain_solution() && self.offered().len() > 1;
        Some(self.method().ok().filter(|_| has_choice)?.name)
    }

    fn has_plain_solution(&self) -> bool {
        self.functions.contains_key(SOLUTION.name) && !self.is_class(SOLUTION.name)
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
        ensure!(!offered.is_empty(), "`impl Solution` has no function");
        let is_helper = |function: &ImplItemFn| offered.iter().any(|other| calls(other, function));
        let outermost: Vec<_> = offered.iter().filter(|function| !is_helper(function)).collect();
        let [method] = outermost[..] else {
            let names: Vec<String> =
                offered.iter().map(|one| format!("`{}`", one.sig.ident)).collect();
            bail!("the site could call {}; leave `pub` on that one alone", names.join(" or "));
        };
        let called = &method.sig.ident;
        ensure!(!borrows_self(method), "`{called}` takes `self`, which only the site has");
        self.aliases.signature(&method.sig).with_context(|| format!("in `{called}`"))
    }

    fn class_names(&self) -> impl Iterator<Item = &str> {
        self.functions.keys().map(String::as_str).filter(|name| self.is_class(name))
    }

    fn is_class(&self, name: &str) -> bool {
        let is_node = [LIST_NODE.name, TREE_NODE.name].contains(&name);
        let has_methods = || self.functions[name].iter().copied().any(borrows_self);
        !is_node && self.constructor(name).is_some() && has_methods()
    }

    /// Its `new`, if that gives the type itself and not some pointer to it.
    fn constructor(&self, name: &str) -> Option<&'a ImplItemFn> {
        let new = self.functions.get(name)?.iter().find(|function| function.sig.ident == "new")?;
        let ReturnType::Type(_, result) = &new.sig.output else { return None };
        let Type::Path(result) = &**result else { return None };
        (result.path.is_ident("Self") || result.path.is_ident(name)).then_some(new)
    }

    fn class(&self, name: &str) -> Result<Class> {
        let site_types = self.site_types();
        let callable = |function: &ImplItemFn| -> Result<Signature> {
            let signature = self.aliases.signature(&function.sig)?;
            let has_own_node = signature.nodes().any(|node| !site_types.contains(&node));
            ensure!(!has_own_node, "it has a node that differs from the site's");
            Ok(signature)
        };
        let new = self.constructor(name).context("it has no `new`")?;
        let constructor = callable(new).with_context(|| format!("in `{name}::new`"))?;
        let methods =
            self.functions[name].iter().copied().filter(|function| borrows_self(function));
        Ok(Class { name: name.into(), constructor, methods: methods.flat_map(callable).collect() })
    }
}

fn borrows_self(function: &ImplItemFn) -> bool {
    let receiver = function.sig.receiver();
    receiver.is_some_and(|written| has_token(written, |tokens, at| tokens.is(at, "&")))
}

/// Whether one function names another, as `Self::other` or `Solution::other`.
fn calls(caller: &ImplItemFn, callee: &ImplItemFn) -> bool {
    let wanted = callee.sig.ident.to_string();
    let is_named = has_token(&caller.block, |tokens, at| {
        let is_own = tokens.follows(at, 3, "Self") || tokens.follows(at, 3, SOLUTION.name);
        is_own && tokens.is(at, &wanted)
    });
    is_named && caller.sig.ident != callee.sig.ident
}
