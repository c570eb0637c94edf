//! A file as a tree of units, each of which could be cut.

use super::attributes::has_macro_use;
use super::cfg;
use super::imports;
use super::outline::{Detail, Outline};
use super::text::{Span, Text, shifted, span};
use super::tokens::{Tokens, name};
use super::unit_kind::{UnitKind, describe, function, head_of, span_of};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::ops::{Index, Range};
use syn::{Attribute, ImplItem, Item, TraitItem, Visibility};

/// The index of a unit. All that a unit holds comes right after it.
pub type Id = usize;

/// The module that is the whole file.
pub const ROOT: Id = 0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Unit {
    pub kind: UnitKind,
    pub name: String,
    pub span: Span,
    /// What a report of its disuse points at.
    pub anchor: Span,
    pub parent: Option<Id>,
    pub is_private: bool,
    /// Whether it is under a `cfg` that is left to the judge.
    pub is_conditional: bool,
    pub has_macro_use: bool,
}

/// A text with its units.
#[derive(Clone, Serialize, Deserialize)]
pub struct Units {
    pub text: Text,
    units: Vec<Unit>,
    children: Vec<Vec<Id>>,
}

impl Index<Id> for Units {
    type Output = Unit;

    fn index(&self, id: Id) -> &Unit {
        &self.units[id]
    }
}

impl Units {
    /// What no judge compiles gets no unit.
    pub fn of(text: Text) -> Result<Self> {
        let Outline { file, .. } = Outline::of_active(&text, Detail::Members)?;
        let whole = 0..text.len();
        let mut units = Self { text, units: Vec::new(), children: Vec::new() };
        units.add(UnitKind::Module, None, whole, None, &[]);
        file.items.iter().for_each(|item| units.add_item(item, ROOT));
        Ok(units)
    }

    /// Adds another text's top-level items after its own.
    pub fn append(&mut self, other: Self) {
        let offset = self.text.len();
        let first = self.units.len();
        self.text.push(other.text);
        self.units[ROOT].span.end = self.text.len();
        for unit in other.units.into_iter().skip(1) {
            let parent = unit.parent.map(|id| if id == ROOT { ROOT } else { first + id - 1 });
            self.push(Unit {
                span: shifted(unit.span, offset),
                anchor: shifted(unit.anchor, offset),
                parent,
                ..unit
            });
        }
    }

    pub fn ids(&self) -> Range<Id> {
        0..self.units.len()
    }

    pub fn children(&self, id: Id) -> &[Id] {
        &self.children[id]
    }

    /// From its parent up to the root.
    pub fn ancestors(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(self[id].parent, |&id| self[id].parent)
    }

    /// Whether it lies within that other unit, at any depth.
    pub fn is_inside(&self, id: Id, outer: Id) -> bool {
        self.ancestors(id).any(|around| around == outer)
    }

    /// The unit itself if it is a module.
    pub fn module_of(&self, id: Id) -> Id {
        let mut outwards = [id].into_iter().chain(self.ancestors(id));
        outwards.find(|&id| matches!(self[id].kind, UnitKind::Module)).unwrap_or(ROOT)
    }

    /// The impl or trait that it is a member of.
    pub fn owner_of(&self, id: Id) -> Option<Id> {
        self[id]
            .parent
            .filter(|&parent| matches!(self[parent].kind, UnitKind::Impl { .. } | UnitKind::Trait))
    }

    pub fn code(&self, id: Id) -> &str {
        &self.text.string[self[id].span.clone()]
    }

    /// What stands between a function's braces.
    pub fn body(&self, id: Id) -> Option<Span> {
        let UnitKind::Function { body_length, .. } = self[id].kind else { return None };
        let end = self[id].span.end;
        Some(end - body_length? + 1..end - 1)
    }

    /// Its code, with spaces in place of its children.
    pub fn own_code(&self, id: Id) -> Text {
        let start = self[id].span.start;
        let inner = self.children(id).iter().map(|&child| &self[child].span);
        Text::from(self.code(id)).masked(inner.map(|span| span.start - start..span.end - start))
    }

    fn push(&mut self, unit: Unit) -> Id {
        let id = self.units.len();
        if let Some(parent) = unit.parent {
            self.children[parent].push(id);
        }
        self.units.push(unit);
        self.children.push(Vec::new());
        id
    }

    fn add(
        &mut self,
        kind: UnitKind,
        ident: Option<&syn::Ident>,
        whole: Span,
        parent: Option<Id>,
        attributes: &[Attribute],
    ) -> Id {
        let inherits_a_cfg = parent.is_some_and(|parent| self[parent].is_conditional);
        self.push(Unit {
            kind,
            name: ident.map(name).unwrap_or_default(),
            anchor: ident.map_or(whole.clone(), span),
            span: whole,
            parent,
            is_private: false,
            is_conditional: inherits_a_cfg || cfg::is_active(attributes).is_none(),
            has_macro_use: has_macro_use(attributes),
        })
    }

    fn add_item(&mut self, item: &Item, parent: Id) {
        let first = self.units.len();
        let (kind, ident) = describe(item);
        let (attributes, visibility) = head_of(item);
        let whole = span_of(item);
        if let Item::Use(import) = item {
            for leaf in imports::leaves(&import.tree) {
                let kind = UnitKind::Import { path: leaf.path };
                let id = self.add(kind, None, whole.clone(), Some(parent), &attributes);
                self.units[id].name = leaf.name;
                self.units[id].anchor = leaf.anchor;
            }
        } else {
            self.add(kind, ident, whole, Some(parent), &attributes);
        }
        for unit in &mut self.units[first..] {
            unit.is_private = matches!(visibility, Visibility::Inherited);
        }
        match item {
            Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) => {
                items.iter().for_each(|inner| self.add_item(inner, first));
            }
            Item::Impl(block) => {
                block.items.iter().for_each(|member| self.add_member(member, first))
            }
            Item::Trait(block) => {
                block.items.iter().for_each(|member| self.add_declaration(member, first));
            }
            Item::Macro(definition) if ident.is_some() => {
                self.add_rules(&Tokens::new(definition.mac.tokens.clone()), first);
            }
            _ => {}
        }
    }

    fn add_member(&mut self, member: &ImplItem, parent: Id) {
        let (kind, ident, attributes) = match member {
            ImplItem::Fn(it) => (function(&it.sig, Some(&it.block)), &it.sig.ident, &it.attrs),
            ImplItem::Const(it) => (UnitKind::Constant, &it.ident, &it.attrs),
            ImplItem::Type(it) => (UnitKind::AssociatedType, &it.ident, &it.attrs),
            // It stays a part of its parent's own code.
            _ => return,
        };
        self.add(kind, Some(ident), span(member), Some(parent), attributes);
    }

    fn add_declaration(&mut self, member: &TraitItem, parent: Id) {
        let (kind, ident, attributes) = match member {
            TraitItem::Fn(it) => (function(&it.sig, it.default.as_ref()), &it.sig.ident, &it.attrs),
            TraitItem::Const(it) => (UnitKind::Constant, &it.ident, &it.attrs),
            TraitItem::Type(it) => (UnitKind::AssociatedType, &it.ident, &it.attrs),
            _ => return,
        };
        self.add(kind, Some(ident), span(member), Some(parent), attributes);
    }

    fn add_rules(&mut self, tokens: &Tokens, parent: Id) {
        for first in tokens.rule_starts() {
            let last = (first + 4).min(tokens.0.len() - 1);
            let id = self.add(UnitKind::Rule, None, tokens.span_of(first, last), Some(parent), &[]);
            self.units[id].anchor = tokens.span(first);
        }
    }
}
