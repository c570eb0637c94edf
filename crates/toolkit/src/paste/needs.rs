//! Which modules need which, and which imports go with them.

use super::Chosen;
use crate::source::mentions::{Mentions, Usage};
use crate::source::scopes::{Found, Scopes, Space};
use crate::source::units::{Id, ROOT, Units};
use crate::source::{Names, Tokens, UnitKind};
use anyhow::Result;
use proc_macro2::Delimiter;
use std::collections::BTreeMap;

/// For each of these modules, those that it names, and the one around it.
pub fn of_each(units: &Units, modules: &Chosen) -> Result<BTreeMap<Id, Chosen>> {
    let scopes = Scopes::new(units);
    let mut needs: BTreeMap<Id, Chosen> = BTreeMap::new();
    let mut methods: BTreeMap<Id, Names> = BTreeMap::new();
    for id in units.ids() {
        let Some(home) = home_of(units, modules, id) else { continue };
        let mut named = Vec::new();
        match units[id].kind {
            UnitKind::Module => named.extend(units[id].parent),
            // A folder of modules offers their items without needing them.
            UnitKind::Import { .. }
                if !units[id].is_private && is_a_folder(units, modules, home) => {}
            UnitKind::Import { .. } => named = steps_to(scopes.all_targets_of(id)),
            _ => {
                let tokens = units.own_code(id).tokens()?;
                methods.entry(home).or_default().extend(members_used(&tokens));
                named = steps_to(meanings_in(units, &scopes, id, &tokens));
            }
        }
        let homes = named.into_iter().filter_map(|step| home_of(units, modules, step));
        needs.entry(home).or_default().extend(homes);
    }
    for block in units.ids() {
        add_needs_of_impl(units, &scopes, modules, block, &methods, &mut needs);
    }
    Ok(needs)
}

fn home_of(units: &Units, modules: &Chosen, id: Id) -> Option<Id> {
    [id].into_iter().chain(units.ancestors(id)).find(|id| modules.contains(id))
}

/// Whether some of these modules lie directly within it.
pub fn is_a_folder(units: &Units, modules: &Chosen, module: Id) -> bool {
    units.children(module).iter().any(|child| modules.contains(child))
}

fn steps_to(meanings: Vec<Found>) -> Vec<Id> {
    meanings.into_iter().flat_map(|found| found.unit.into_iter().chain(found.route)).collect()
}

/// What the names in a unit's code may mean. A variable may have a module's name.
fn meanings_in(units: &Units, scopes: &Scopes, id: Id, tokens: &Tokens) -> Vec<Found> {
    let is_no_module =
        |found: &Found| found.unit.is_none_or(|it| !matches!(units[it].kind, UnitKind::Module));
    let mut meanings = Vec::new();
    for mention in Mentions::of(tokens).list {
        let resolve = |&space: &Space| scopes.resolve(units.module_of(id), &mention.path, space);
        let found = mention.usage.spaces().iter().flat_map(resolve);
        meanings
            .extend(found.filter(|found| mention.usage == Usage::Import || is_no_module(found)));
    }
    meanings
}

/// A module may give another's type methods or a trait, and no path then names it.
fn add_needs_of_impl(
    units: &Units,
    scopes: &Scopes,
    modules: &Chosen,
    block: Id,
    methods: &BTreeMap<Id, Names>,
    needs: &mut BTreeMap<Id, Chosen>,
) {
    let UnitKind::Impl { of_trait, .. } = &units[block].kind else { return };
    let Some(giver) = home_of(units, modules, block) else { return };
    let owners = homes_of_header(units, scopes, modules, block);
    let Some(&owner) = owners.first() else { return };
    if of_trait.is_some() {
        // A call of a trait leaves no trace. Our examples show which such snippets they need.
        let is_ours = units.is_inside(giver, units.children(ROOT)[0]);
        if !is_ours && !owners.contains(&giver) {
            needs.entry(owner).or_default().insert(giver);
        }
        return;
    }
    for (&caller, called) in methods {
        let is_called = |&member: &Id| called.contains(&units[member].name);
        // An example uses types that it never names, such as the `Dense` behind a `Grid`.
        let knows_the_type = || match units[caller].parent {
            Some(ROOT) => at_any_depth(needs, vec![caller]).contains(&owner),
            _ => caller == owner || needs[&caller].contains(&owner),
        };
        if units.children(block).iter().any(is_called) && knows_the_type() {
            needs.entry(caller).or_default().insert(giver);
        }
    }
}

/// Each module that gives methods to a type, with the module of that type.
pub fn extensions(units: &Units, modules: &Chosen) -> Vec<(Id, Id)> {
    let scopes = Scopes::new(units);
    let is_inherent = |&id: &Id| matches!(units[id].kind, UnitKind::Impl { of_trait: None, .. });
    let ends = |block: Id| {
        let owner = *homes_of_header(units, &scopes, modules, block).first()?;
        Some((home_of(units, modules, block)?, owner))
    };
    units.ids().filter(is_inherent).filter_map(ends).collect()
}

/// The modules of what an impl's first line names, that of its type first.
fn homes_of_header(units: &Units, scopes: &Scopes, modules: &Chosen, block: Id) -> Vec<Id> {
    let UnitKind::Impl { header, .. } = &units[block].kind else { return Vec::new() };
    let resolve = |path: &Vec<String>| scopes.resolve(units.module_of(block), path, Space::Types);
    header
        .iter()
        .flat_map(resolve)
        .filter_map(|found| home_of(units, modules, found.unit?))
        .collect()
}

/// The names that are called as methods, or that follow a `::`. A field is not among them.
fn members_used(tokens: &Tokens) -> Names {
    let mut names = Names::new();
    tokens.walk(&mut |tokens, at| {
        let has_arguments =
            tokens.delimiter(at + 1) == Some(Delimiter::Parenthesis) || tokens.is_separator(at + 1);
        if tokens.follows_separator(at) || tokens.follows_a_dot(at) && has_arguments {
            names.extend(tokens.word(at));
        }
    });
    names
}

/// These modules, and all that they need.
pub fn at_any_depth(needs: &BTreeMap<Id, Chosen>, mut unread: Vec<Id>) -> Chosen {
    let mut found = Chosen::new();
    while let Some(id) = unread.pop() {
        if found.insert(id) {
            unread.extend(&needs[&id]);
        }
    }
    found
}

/// For each unit, whether it stays when these modules go. An import goes with its target.
pub fn all_but(units: &Units, gone: &Chosen) -> Vec<bool> {
    let scopes = Scopes::new(units);
    let is_gone = |id: Id| home_of(units, gone, id).is_some();
    let dangles = |id: Id| {
        let targets = scopes.all_targets_of(id);
        let is_lost =
            |target: &Found| target.unit.iter().chain(&target.route).copied().any(is_gone);
        !targets.is_empty() && targets.iter().all(is_lost)
    };
    units.ids().map(|id| !is_gone(id) && !dangles(id)).collect()
}
