//! What stays although no path names it: impls, members, traits in scope, and macro calls.

use super::reach::{Reason, Search, Sight};
use crate::source::Kind;
use crate::source::scopes::{Found, Space};
use crate::source::units::Id;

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
        for module in Vec::from_iter(self.named.members_in.keys().copied()) {
            analysis
                .traits_in(module)
                .iter()
                .for_each(|found| self.keep_trait_in_scope(module, found));
        }
        for id in analysis.units.ids() {
            let reason = self
                .named
                .members
                .get(&analysis.units[id].name)
                .filter(|_| self.reach.is_hollow[id]);
            if reason.is_some_and(|reason| reason.sight == Sight::Conditional) {
                self.keep_its_body(id);
            }
            if self.stays(id)
                && !self.reach.is_hollow[id]
                && !matches!(
                    analysis.units[id].kind,
                    Kind::Module | Kind::Import { .. } | Kind::Macro
                )
            {
                self.keep_traits_of_inner_globs(id);
            }
        }
    }

    /// `None` if nothing implies it.
    fn cause_of(&self, id: Id) -> Option<usize> {
        let units = self.analysis.units;
        match (&units[id].kind, units.owner_of(id)) {
            (Kind::Impl { .. }, _) => self.cause_of_impl(id),
            (Kind::Opaque { may_add_an_impl: true, .. }, _) => self.cause_of_opaque(id),
            (Kind::Linked, _) => {
                self.analysis.library_of(id).map(|library| self.reach.causes[library])
            }
            (_, Some(owner)) if !self.stays(owner) => None,
            (_, Some(owner)) if self.analysis.trait_name(owner).is_some() => self
                .completes_its_impl(id, owner)
                .then(|| self.cause_of_member(id).unwrap_or(self.reach.causes[owner])),
            (_, Some(_)) => self.cause_of_member(id),
            _ => None,
        }
    }

    fn cause_of_impl(&self, id: Id) -> Option<usize> {
        let units = self.analysis.units;
        let header = self.analysis.header(id);
        let living = |choices: &Vec<Id>| choices.iter().copied().find(|&choice| self.stays(choice));
        let named: Vec<Id> = header.needs.iter().map(living).collect::<Option<_>>()?;
        let Some(name) = self.analysis.trait_name(id) else {
            return units.children(id).iter().find_map(|&member| self.cause_of_member(member));
        };
        let is_called_unseen = |&member: &Id| {
            let reason = self.named.members.get(&units[member].name);
            reason.is_some_and(|reason| reason.sight == Sight::Conditional)
        };
        let is_wanted = self.evidence.allows(id)
            || units[id].is_conditional
            || SILENT_TRAITS.contains(&name)
            || named.iter().any(|unit| self.named.conditional_types.contains(unit))
            || !header.traits.is_empty() && units.children(id).iter().any(is_called_unseen);
        is_wanted.then(|| named.first().map_or(0, |&unit| self.reach.causes[unit]))
    }

    /// For a member of a trait, or of an impl that has none.
    fn cause_of_member(&self, id: Id) -> Option<usize> {
        let units = self.analysis.units;
        let name = &units[id].name;
        let is_declaration =
            units[id].parent.is_some_and(|owner| matches!(units[owner].kind, Kind::Trait));
        let reason = self.named.members.get(name);
        let is_wanted = match units[id].kind {
            _ if is_declaration && self.named.implemented.contains(name) => true,
            Kind::Function { .. } => reason.is_some_and(|&reason| self.may_be_called(id, reason)),
            _ => self.named.words.contains(name),
        };
        is_wanted.then(|| reason.map_or(0, |reason| reason.cause))
    }

    /// Whether a living impl of a trait needs this member.
    fn completes_its_impl(&self, id: Id, implementation: Id) -> bool {
        let units = self.analysis.units;
        let name = &units[id].name;
        let is_used = !matches!(units[id].kind, Kind::Function { .. })
            || self.evidence.allows(id)
            || self.cause_of_member(id).is_some();
        let declarations = self.analysis.declarations(implementation, name);
        if declarations.is_empty() {
            let has_a_default = |&(of_trait, sole): &(&str, &str)| {
                self.analysis.trait_name(implementation) == Some(of_trait) && name != sole
            };
            return is_used || !SOLE_METHODS.iter().any(has_a_default);
        }
        declarations.into_iter().filter(|&declaration| self.stays(declaration)).any(|declaration| {
            is_used || matches!(units[declaration].kind, Kind::Function { body_length: None, .. })
        })
    }

    /// By the orphan rule an impl names a type or a trait of its own crate, so one that mentions no
    /// living one cannot matter.
    fn cause_of_opaque(&self, id: Id) -> Option<usize> {
        let analysis = self.analysis;
        let module = analysis.units.module_of(id);
        let mut unread = vec![id];
        let mut read = Vec::new();
        while let Some(code) = unread.pop() {
            read.push(code);
            for mention in &analysis.mentions(code).list {
                let spaces = mention.usage.spaces().iter();
                let meanings =
                    spaces.flat_map(|&space| analysis.scopes.resolve(module, &mention.path, space));
                for unit in meanings.filter_map(|found| found.unit) {
                    match analysis.units[unit].kind {
                        Kind::Type { .. }
                        | Kind::Trait
                        | Kind::Alias { .. }
                        | Kind::Opaque { .. }
                            if self.stays(unit) =>
                        {
                            return Some(self.reach.causes[unit]);
                        }
                        Kind::Macro => {
                            unread.extend(
                                analysis
                                    .units
                                    .children(unit)
                                    .iter()
                                    .filter(|rule| !read.contains(rule)),
                            );
                        }
                        _ => {}
                    }
                }
            }
        }
        None
    }

    fn keep_trait_in_scope(&mut self, module: Id, found: &Found) {
        let units = self.analysis.units;
        let Some(called) = self.named.members_in.get(&module) else { return };
        let reason = match found.unit {
            // Nothing is known of its methods.
            None => called.values().copied().max_by_key(|reason| reason.sight),
            Some(id) => {
                let reason_for = |&member: &Id| {
                    called
                        .get(&units[member].name)
                        .copied()
                        .filter(|&reason| self.may_be_called(member, reason))
                };
                units.children(id).iter().filter_map(reason_for).max_by_key(|reason| reason.sight)
            }
        };
        if let Some(reason) = reason
            && self.keep_route(found, reason)
            && let Some(id) = found.unit
        {
            self.keep(id, reason.cause);
        }
    }

    /// For a glob inside a function or a macro's rule.
    fn keep_traits_of_inner_globs(&mut self, id: Id) {
        let analysis = self.analysis;
        let home = analysis.units.module_of(id);
        let callers = match analysis.units[id].kind {
            Kind::Rule => Vec::from_iter(self.named.members_in.keys().copied()),
            _ => vec![home],
        };
        for glob in analysis.mentions(id).imports.iter().filter(|import| import.name == "*") {
            let sources = analysis.scopes.resolve(home, &glob.path, Space::Types);
            for source in sources.iter().filter_map(|found| found.unit) {
                for found in analysis.scopes.traits_seen_from(home, source) {
                    callers.iter().for_each(|&module| self.keep_trait_in_scope(module, &found));
                }
            }
        }
    }

    /// The solution stays as it was written where that costs nothing: an import goes only with its
    /// target, and a module stays for it even if empty.
    pub fn keep_harmless_imports(&mut self) {
        let analysis = self.analysis;
        for import in analysis.units.ids().filter(|&id| analysis.program.is_in_solution(id)) {
            if !self.stays(analysis.units.module_of(import)) {
                continue;
            }
            let reason =
                Reason { sight: Sight::Conditional, cause: analysis.units[import].anchor.start };
            for target in
                Space::ALL.iter().flat_map(|&space| analysis.scopes.targets_of(import, space))
            {
                let is_harmless = match target.unit {
                    Some(id) => self.stays(id) || matches!(analysis.units[id].kind, Kind::Module),
                    None => !target.route.iter().any(|&step| analysis.leads_into_refused(step)),
                };
                if is_harmless {
                    self.keep_route(&target, reason);
                    target.unit.into_iter().for_each(|id| self.keep(id, reason.cause));
                }
            }
        }
    }
}
