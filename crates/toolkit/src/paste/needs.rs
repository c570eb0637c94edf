//! Which snippets need which, and what of the library's root goes with them.

use crate::source::mentions::{Mentions, Usage};
use crate::source::scopes::{Found, Scopes, Space};
use crate::source::units::{Id, ROOT, Units};
use crate::source::{Kind, Names, Tokens};
use anyhow::Result;
use proc_macro2::Delimiter;
use std::collections::{BTreeMap, BTreeSet};

/// For each snippet, those that it names. What the root's own items name, every snippet needs.
pub fn of_each(units: &Units, snippets: &[Id]) -> Result<BTreeMap<Id, BTreeSet<Id>>> {
    let scopes = Scopes::new(units);
    let snippet_of =
        |id: Id| [id].into_iter().chain(units.ancestors(id)).find(|id| snippets.contains(id));
    let mut named: BTreeMap<Option<Id>, BTreeSet<Id>> = BTreeMap::new();
    let mut methods: BTreeMap<Option<Id>, Names> = BTreeMap::new();
    for id in units.ids() {
        let home = snippet_of(id);
        let mut meanings: Vec<Found> = Vec::new();
        match units[id].kind {
            Kind::Module => {}
            Kind::Import { .. } if home.is_none() => {}
            Kind::Import { .. } => meanings = scopes.all_targets_of(id),
            _ => {
                let tokens = units.own_code(id).tokens()?;
                methods.entry(home).or_default().extend(members_used(&tokens));
                for mention in Mentions::of(&tokens).list {
                    let resolve =
                        |&space: &Space| scopes.resolve(units.module_of(id), &mention.path, space);
                    let is_no_module = |found: &Found| {
                        found.unit.is_none_or(|it| !matches!(units[it].kind, Kind::Module))
                    };
                    let found = mention.usage.spaces().iter().flat_map(resolve);
                    meanings.extend(
                        found.filter(|found| mention.usage == Usage::Import || is_no_module(found)),
                    );
                }
            }
        }
        let steps = meanings.iter().flat_map(|found| found.unit.iter().chain(&found.route));
        named.entry(home).or_default().extend(steps.filter_map(|&step| snippet_of(step)));
    }

    let needs_of = |&snippet: &Id| (snippet, &named[&Some(snippet)] | &named[&None]);
    let mut needs: BTreeMap<Id, BTreeSet<Id>> = snippets.iter().map(needs_of).collect();
    // A snippet may add methods to the type of another, which no path then names.
    for (block, extended) in extensions(units, &scopes) {
        let (Some(giver), Some(owner)) = (snippet_of(block), snippet_of(extended)) else {
            continue;
        };
        for &snippet in snippets {
            let is_called = |&member: &Id| {
                methods.get(&Some(snippet)).is_some_and(|all| all.contains(&units[member].name))
            };
            // An example uses types that it never names, such as the `Dense` behind a `Grid`.
            let knows_the_type = || match units[snippet].parent {
                Some(ROOT) => at_any_depth(&needs, vec![snippet]).contains(&owner),
                _ => snippet == owner || needs[&snippet].contains(&owner),
            };
            if units.children(block).iter().any(is_called) && knows_the_type() {
                needs.entry(snippet).or_default().insert(giver);
            }
        }
    }
    Ok(needs)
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
pub fn at_any_depth(needs: &BTreeMap<Id, BTreeSet<Id>>, mut unread: Vec<Id>) -> BTreeSet<Id> {
    let mut found = BTreeSet::new();
    while let Some(id) = unread.pop() {
        if found.insert(id) {
            unread.extend(&needs[&id]);
        }
    }
    found
}

/// Each impl that has no trait, with a type that it is for.
fn extensions(units: &Units, scopes: &Scopes) -> Vec<(Id, Id)> {
    let mut found = Vec::new();
    for id in units.ids() {
        let Kind::Impl { of_trait: None, header, .. } = &units[id].kind else { continue };
        let meanings = header
            .iter()
            .take(1)
            .flat_map(|path| scopes.resolve(units.module_of(id), path, Space::Types));
        found.extend(meanings.filter_map(|meaning| Some((id, meaning.unit?))));
    }
    found
}

/// For each unit, whether it stays when these snippets go. An import goes with its target.
pub fn all_but(units: &Units, gone: &[Id]) -> Vec<bool> {
    let scopes = Scopes::new(units);
    let is_gone =
        |id: Id| gone.contains(&id) || units.ancestors(id).any(|around| gone.contains(&around));
    let dangles = |id: Id| {
        let targets = scopes.all_targets_of(id);
        !targets.is_empty() && targets.iter().all(|target| target.unit.is_some_and(is_gone))
    };
    units.ids().map(|id| !is_gone(id) && !dangles(id)).collect()
}
