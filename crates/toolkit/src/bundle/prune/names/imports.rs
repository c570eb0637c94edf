//! The imports that stay although no path leads through them.

use super::search::{Reason, Search, Sight};
use crate::source::UnitKind;
use crate::source::scopes::{Found, Space};
use crate::source::units::Id;

impl Search<'_> {
    /// A method can be called only where its trait is imported.
    pub fn keep_traits_in_scope(&mut self) {
        let analysis = self.analysis;
        for module in self.living_modules() {
            for found in analysis.traits_in(module) {
                self.keep_trait_in_scope(module, found);
            }
        }
        for id in analysis.units.ids() {
            let has_own_code = !matches!(
                analysis.units[id].kind,
                UnitKind::Module | UnitKind::Import { .. } | UnitKind::Macro
            );
            if has_own_code && self.stays(id) && !self.reach.is_stub[id] {
                self.keep_traits_of_inner_globs(id);
            }
        }
    }

    fn living_modules(&self) -> Vec<Id> {
        self.named.members_in.keys().copied().collect()
    }

    fn keep_trait_in_scope(&mut self, module: Id, found: &Found) {
        if let Some(reason) = self.reason_for_trait(module, found)
            && self.keep_route(found, reason)
            && let Some(id) = found.unit
        {
            self.keep(id, reason.cause);
        }
    }

    /// `None` if the module calls nothing that may be one of its methods.
    fn reason_for_trait(&self, module: Id, found: &Found) -> Option<Reason> {
        let units = self.analysis.units;
        let called = self.named.members_in.get(&module)?;
        let reason_for = |&member: &Id| {
            let reason = *called.get(&units[member].name)?;
            let needs_its_trait = !matches!(units[member].kind, UnitKind::AssociatedType);
            (needs_its_trait && self.may_be_called(member, reason)).then_some(reason)
        };
        let reasons: Vec<Reason> = match found.unit {
            Some(id) => units.children(id).iter().filter_map(reason_for).collect(),
            // It comes from outside, so nothing is known of its methods.
            None => called.values().copied().collect(),
        };
        reasons.into_iter().max_by_key(|reason| reason.sight)
    }

    /// For a glob inside a function, or inside a macro's rule, which any module may call.
    fn keep_traits_of_inner_globs(&mut self, id: Id) {
        let analysis = self.analysis;
        let home = analysis.units.module_of(id);
        for glob in analysis.mentions(id).imports.iter().filter(|import| import.name == "*") {
            let callers = match analysis.units[id].kind {
                UnitKind::Rule => self.living_modules(),
                _ => vec![home],
            };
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
            let cause = analysis.units[import].anchor.start;
            for target in analysis.scopes.all_targets_of(import) {
                if self.costs_nothing(&target) {
                    self.keep_route(&target, Reason { sight: Sight::Conditional, cause });
                    target.unit.into_iter().for_each(|id| self.keep(id, cause));
                }
            }
        }
    }

    fn costs_nothing(&self, target: &Found) -> bool {
        match target.unit {
            Some(id) => self.stays(id) || matches!(self.analysis.units[id].kind, UnitKind::Module),
            None => !target.route.iter().any(|&step| self.analysis.leads_into_refused(step)),
        }
    }
}
