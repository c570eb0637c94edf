//! Which modules need which, and which imports go with them.

use super::Chosen;
use crate::source::mentions::{Mentions, Usage};
use crate::source::scopes::{Found, Scopes, Space};
use crate::source::units::{Id, ROOT, Units};
use crate::source::{Names, Tokens, UnitKind};
use anyhow::Result;
use proc_macro2::Delimiter;
use std::collections::BTreeMap;

const LONGEST_ALIAS_CHAIN: usize = 16;

/// How the modules of a library depend on each other. A module's code is read only once something
/// needs it, so a paste does not pay for the rest of the library.
pub struct Needs<'a> {
    units: &'a Units,
    scopes: Scopes<'a>,
    modules: Chosen,
    /// Those whose code has been read.
    read: Chosen,
    /// For each, those that it names or whose methods it calls, and the one around it.
    direct: BTreeMap<Id, Chosen>,
    /// Those that it may need: for a method that a plainer one offers too, or for its trait on
    /// a type of std.
    rivals: BTreeMap<Id, Chosen>,
    /// Each module that gives the type of a second the trait of a third, with those two.
    links: Vec<(Id, Vec<Id>)>,
    /// For a type's module and a method's name, the other modules that give it such a method.
    givers: BTreeMap<(Id, &'a str), Chosen>,
}

impl<'a> Needs<'a> {
    pub fn of(units: &'a Units, modules: Chosen) -> Self {
        let mut needs = Self {
            units,
            scopes: Scopes::new(units),
            modules,
            read: Chosen::new(),
            direct: BTreeMap::new(),
            rivals: BTreeMap::new(),
            links: Vec::new(),
            givers: BTreeMap::new(),
        };
        needs.read_impls();
        needs
    }

    /// A module may give another's type methods or a trait, and no path then names it.
    fn read_impls(&mut self) {
        let units = self.units;
        for block in units.ids() {
            let UnitKind::Impl { of_trait, .. } = &units[block].kind else { continue };
            let Some(giver) = home_of(units, &self.modules, block) else { continue };
            let ends = homes_of_header(units, &self.scopes, &self.modules, block);
            let Some(&owner) = ends.first() else { continue };
            let is_ours = units.is_inside(giver, units.children(ROOT)[0]);
            if of_trait.is_none() {
                for &method in units.children(block) {
                    self.givers.entry((owner, &units[method].name)).or_default().insert(giver);
                }
                // The type may be called by another name than the alias that the impl is written for.
                for behind in homes_behind_alias(units, &self.scopes, &self.modules, block) {
                    self.rivals.entry(behind).or_default().insert(giver);
                }
            } else if ends.contains(&giver) {
                continue;
            } else if !is_ours {
                // A call of a trait leaves no trace. Our examples show which such snippets they need.
                self.direct.entry(owner).or_default().insert(giver);
            } else if ends.len() > 1 {
                self.links.push((giver, ends));
            } else {
                self.rivals.entry(owner).or_default().insert(giver);
            }
        }
    }

    fn read_code(&mut self, module: Id) -> Result<()> {
        let Self { units, scopes, modules, .. } = &*self;
        let mut named = Vec::new();
        let mut called = Names::new();
        let within = (module + 1..units.ids().end).take_while(|&id| units.is_inside(id, module));
        let own = within.filter(|&id| home_of(units, modules, id) == Some(module));
        for id in [module].into_iter().chain(own) {
            match units[id].kind {
                UnitKind::Module => named.extend(units[id].parent),
                // A folder of modules offers their items without needing them.
                UnitKind::Import { .. }
                    if !units[id].is_private && is_a_folder(units, modules, module) => {}
                UnitKind::Import { .. } => named.extend(steps_to(scopes.all_targets_of(id))),
                _ => {
                    let tokens = units.own_code(id).tokens()?;
                    called.extend(members_used(&tokens));
                    named.extend(steps_to(meanings_in(units, scopes, id, &tokens)));
                }
            }
        }
        let homes = named.into_iter().filter_map(|step| home_of(self.units, &self.modules, step));
        self.direct.entry(module).or_default().extend(homes);
        while !called.is_empty() && self.add_givers(module, &called)? {}
        Ok(())
    }

    /// Adds the modules whose methods a module calls, and tells whether any of them is new.
    fn add_givers(&mut self, caller: Id, called: &Names) -> Result<bool> {
        let units = self.units;
        // A solution uses types that it never names, such as the `Dense` behind a `Grid`.
        let known = match units[caller].parent {
            Some(ROOT) => self.at_any_depth([caller])?,
            _ => self.direct[&caller].iter().copied().chain([caller]).collect(),
        };
        let count = self.direct[&caller].len();
        for (&(owner, method), all) in &self.givers {
            if !known.contains(&owner) || !called.contains(method) {
                continue;
            }
            let mut needed = all.clone();
            if all.len() > 1 && units.is_inside(owner, units.children(ROOT)[0]) {
                let unfitness = |&id: &Id| (!known.contains(&id), units[id].name != method);
                needed = all.iter().copied().min_by_key(unfitness).into_iter().collect();
                self.rivals.entry(caller).or_default().extend(all);
            }
            self.direct.entry(caller).or_default().extend(needed);
        }
        Ok(self.direct[&caller].len() > count)
    }

    /// These modules, and all that they need.
    pub fn at_any_depth(&mut self, modules: impl IntoIterator<Item = Id>) -> Result<Chosen> {
        let mut waiting = Vec::from_iter(modules);
        let mut found = Chosen::new();
        while let Some(id) = waiting.pop() {
            if self.read.insert(id) {
                self.read_code(id)?;
            }
            if found.insert(id) {
                waiting.extend(&self.direct[&id]);
            }
        }
        Ok(found)
    }

    /// The modules that these may need too, at any depth, though no name tells.
    pub fn rivals_for(&mut self, modules: impl IntoIterator<Item = Id>) -> Result<Chosen> {
        let needed = self.at_any_depth(modules)?;
        let rivals = needed.iter().filter_map(|module| self.rivals.get(module)).flatten();
        Ok(&Chosen::from_iter(rivals.copied()) - &needed)
    }

    /// The modules that tie two of these together, with all that they need.
    pub fn links_between(&mut self, chosen: &Chosen) -> Result<Chosen> {
        let tying =
            self.links.iter().filter(|(_, ends)| ends.iter().all(|end| chosen.contains(end)));
        self.at_any_depth(Vec::from_iter(tying.map(|&(link, _)| link)))
    }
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

/// Each module that gives methods to a type, with the module of that type, or of an alias of it.
pub fn extensions(units: &Units, modules: &Chosen) -> Vec<(Id, Id)> {
    let scopes = Scopes::new(units);
    let is_inherent = |&id: &Id| matches!(units[id].kind, UnitKind::Impl { of_trait: None, .. });
    let mut extensions = Vec::new();
    for block in units.ids().filter(is_inherent) {
        let Some(giver) = home_of(units, modules, block) else { continue };
        let named = homes_of_header(units, &scopes, modules, block).into_iter().take(1);
        let owners = named.chain(homes_behind_alias(units, &scopes, modules, block));
        extensions.extend(owners.map(|owner| (giver, owner)));
    }
    extensions
}

/// If an impl is for an alias, the modules of the aliases and the type that this stands for.
fn homes_behind_alias(units: &Units, scopes: &Scopes, modules: &Chosen, block: Id) -> Vec<Id> {
    let meaning = |&id: &Id| {
        let (UnitKind::Impl { header: paths, .. } | UnitKind::Alias { paths }) = &units[id].kind
        else {
            return None;
        };
        scopes.resolve(units.module_of(id), paths.first()?, Space::Types).first()?.unit
    };
    // Aliases may form a cycle in code that does not compile.
    let chain = std::iter::successors(Some(block), meaning).take(LONGEST_ALIAS_CHAIN);
    chain.skip(2).filter_map(|id| home_of(units, modules, id)).collect()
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
