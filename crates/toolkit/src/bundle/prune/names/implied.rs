//! What stays although no path names it: impls, their members, and macro calls.

use super::search::{Search, Sight};
use crate::source::UnitKind;
use crate::source::units::{Id, ROOT};
use std::collections::BTreeSet;

/// These change what code does, or may do, without a call that could be seen.
const SILENT_TRAITS: [&str; 3] = ["Copy", "Drop", "Sync"];

/// The traits of std whose other methods are only quicker ways to the same result.
const SOLE_METHODS: [(&str, &str); 3] =
    [("Iterator", "next"), ("DoubleEndedIterator", "next_back"), ("Clone", "clone")];

impl Search<'_> {
    pub fn keep_what_is_implied(&mut self) {
        let analysis = self.analysis;
        for id in analysis.units.ids() {
            let has_a_living_crate =
                analysis.library_of(id).is_none_or(|library| self.stays(library));
            if !self.stays(id)
                && has_a_living_crate
                && let Some(cause) = self.cause_of(id)
            {
                self.keep(id, cause);
            }
        }
        for id in analysis.units.ids() {
            if self.is_called_unseen(id) {
                self.keep_its_body(id);
            }
        }
    }

    /// Whether code that a `cfg` may hide here calls a member of this name.
    fn is_called_unseen(&self, member: Id) -> bool {
        let reason = self.named.members.get(&self.analysis.units[member].name);
        reason.is_some_and(|reason| reason.sight == Sight::Conditional)
    }

    /// `None` if nothing implies it.
    fn cause_of(&self, id: Id) -> Option<usize> {
        let units = self.analysis.units;
        match (&units[id].kind, units.owner_of(id)) {
            (UnitKind::Impl { .. }, _) => self.cause_of_impl(id),
            (UnitKind::Opaque { may_add_an_impl: true, .. }, _) => self.cause_of_opaque(id),
            (UnitKind::Linked, _) => {
                self.analysis.library_of(id).map(|library| self.reach.causes[library])
            }
            (_, Some(owner)) if !self.stays(owner) => None,
            (_, Some(owner)) if self.analysis.trait_name(owner).is_some() => {
                let cause = self.cause_of_member(id).unwrap_or(self.reach.causes[owner]);
                self.completes_its_impl(id, owner).then_some(cause)
            }
            (_, Some(_)) => self.cause_of_member(id),
            _ => None,
        }
    }

    fn cause_of_impl(&self, id: Id) -> Option<usize> {
        let units = self.analysis.units;
        let header = self.analysis.header(id);
        let living = |choices: &Vec<Id>| choices.iter().copied().find(|&choice| self.stays(choice));
        let named: Vec<Id> = header.needs.iter().map(living).collect::<Option<_>>()?;
        let cause = named.first().map_or(self.cause_of_crate(id), |&unit| self.reach.causes[unit]);
        if self.analysis.has_hidden_members(id) {
            return Some(cause);
        }
        let Some(name) = self.analysis.trait_name(id) else {
            return units.children(id).iter().find_map(|&member| self.cause_of_member(member));
        };
        let is_of_a_known_trait = !header.traits.is_empty();
        let is_called_unseen = |&member: &Id| self.is_called_unseen(member);
        let is_wanted = self.evidence.allows(id)
            || units[id].is_conditional
            || SILENT_TRAITS.contains(&name)
            || named.iter().any(|unit| self.named.conditional_types.contains(unit))
            || is_of_a_known_trait && units.children(id).iter().any(is_called_unseen);
        is_wanted.then_some(cause)
    }

    /// For a member of a trait, or of an impl that has none.
    fn cause_of_member(&self, id: Id) -> Option<usize> {
        let units = self.analysis.units;
        let name = &units[id].name;
        let is_declaration =
            units[id].parent.is_some_and(|owner| matches!(units[owner].kind, UnitKind::Trait));
        let reason =
            self.named.members.get(name).filter(|_| is_declaration || self.has_a_caller(id));
        let is_wanted = match units[id].kind {
            _ if is_declaration && self.named.implemented.contains(name) => true,
            UnitKind::Function { .. } => {
                reason.is_some_and(|&reason| self.may_be_called(id, reason))
            }
            _ => self.named.words.contains(name),
        };
        is_wanted.then(|| reason.map_or(self.cause_of_crate(id), |reason| reason.cause))
    }

    /// Whether some module that can call a member mentions its name.
    fn has_a_caller(&self, member: Id) -> bool {
        let units = self.analysis.units;
        let Some(callers) = self.evidence.callers.get(&units.module_of(member)) else {
            return true;
        };
        let mut mentioned = callers.iter().filter_map(|module| self.named.members_in.get(module));
        mentioned.any(|names| names.contains_key(&units[member].name))
    }

    /// That of the library around a unit, for want of a nearer one.
    fn cause_of_crate(&self, id: Id) -> usize {
        self.reach.causes[self.analysis.library_of(id).unwrap_or(ROOT)]
    }

    /// Whether a living impl of a trait needs this member.
    fn completes_its_impl(&self, id: Id, implementation: Id) -> bool {
        let units = self.analysis.units;
        let name = &units[id].name;
        let is_used = !matches!(units[id].kind, UnitKind::Function { .. })
            || self.evidence.allows(id)
            || self.cause_of_member(id).is_some();
        let declarations = self.analysis.declarations(implementation, name);
        if declarations.is_empty() {
            let has_a_default = |&(of_trait, sole): &(&str, &str)| {
                self.analysis.trait_name(implementation) == Some(of_trait) && name != sole
            };
            return is_used || !SOLE_METHODS.iter().any(has_a_default);
        }
        let has_no_default = |declaration: Id| {
            matches!(units[declaration].kind, UnitKind::Function { body_length: None, .. })
        };
        let mut living = declarations.into_iter().filter(|&declaration| self.stays(declaration));
        living.any(|declaration| is_used || has_no_default(declaration))
    }

    /// By the orphan rule an impl names a type or a trait of its own crate, so one that mentions no
    /// living one cannot matter.
    fn cause_of_opaque(&self, id: Id) -> Option<usize> {
        let units = self.analysis.units;
        let mut unread = vec![id];
        let mut called_macros = BTreeSet::new();
        while let Some(code) = unread.pop() {
            for named in self.units_named_by(code, units.module_of(id)) {
                let may_be_in_a_header = matches!(
                    units[named].kind,
                    UnitKind::Type { .. }
                        | UnitKind::Trait
                        | UnitKind::Alias { .. }
                        | UnitKind::Opaque { .. }
                );
                if may_be_in_a_header && self.stays(named) {
                    return Some(self.reach.causes[named]);
                }
                if matches!(units[named].kind, UnitKind::Macro) && called_macros.insert(named) {
                    unread.extend(units.children(named));
                }
            }
        }
        None
    }

    fn units_named_by(&self, code: Id, module: Id) -> Vec<Id> {
        let mut named = Vec::new();
        for mention in &self.analysis.mentions(code).list {
            for &space in mention.usage.spaces() {
                let meanings = self.analysis.scopes.resolve(module, &mention.path, space);
                named.extend(meanings.iter().filter_map(|found| found.unit));
            }
        }
        named
    }
}
