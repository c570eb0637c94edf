//! Where the search for what stays starts.

use super::analysis::Analysis;
use super::evidence::Evidence;
use super::reach::Reach;
use crate::source::units::{Id, ROOT};
use crate::source::{Names, UnitKind};
use std::collections::BTreeSet;

/// The roots, and the cut by names that follows from them.
pub struct Start {
    pub evidence: Evidence,
    pub reach: Reach,
    /// The indices of the crates that only the solution's dead code needs.
    pub dropped: Vec<usize>,
}

impl Start {
    /// The solution's dead code stays, unless it alone brings in a crate from outside the workspace.
    pub fn choose(analysis: &Analysis, driver_words: &Names) -> Self {
        let items = whole_solution(analysis);
        let mut living = Self::at(analysis, entry_points(analysis, driver_words));
        if !analysis.program.keeps_dead_code {
            return living;
        }
        if items.iter().all(|&item| living.reach.stays[item]) {
            living.evidence.roots = items;
            return living;
        }
        let whole = Self::at(analysis, items);
        let needless = &living_libraries(analysis, &whole.reach.stays)
            - &living_libraries(analysis, &living.reach.stays);
        for (module, index) in analysis.program.library_modules() {
            if needless.contains(&module) && !analysis.standard.contains(&module) {
                living.dropped.push(index);
            }
        }
        if living.dropped.is_empty() { whole } else { living }
    }

    fn at(analysis: &Analysis, roots: BTreeSet<Id>) -> Self {
        let evidence = Evidence { roots, ..Evidence::default() };
        Self { reach: Reach::of(analysis, &evidence), evidence, dropped: Vec::new() }
    }
}

/// Every item of the solution. Its imports follow from those.
fn whole_solution(analysis: &Analysis) -> BTreeSet<Id> {
    let is_an_import = |id: Id| matches!(analysis.units[id].kind, UnitKind::Import { .. });
    analysis
        .units
        .ids()
        .filter(|&id| analysis.program.is_in_solution(id) && !is_an_import(id))
        .collect()
}

/// Only what can be called from outside: `main`, and the functions that the judge's own text names.
fn entry_points(analysis: &Analysis, driver_words: &Names) -> BTreeSet<Id> {
    let is_an_entry = |id: &Id| {
        let unit = &analysis.units[*id];
        match unit.kind {
            UnitKind::Function { .. } if unit.parent == Some(ROOT) && unit.name == "main" => true,
            UnitKind::Function { .. } => driver_words.contains(&unit.name),
            UnitKind::Linked | UnitKind::Opaque { .. } => true,
            _ => false,
        }
    };
    whole_solution(analysis).into_iter().filter(is_an_entry).collect()
}

/// The modules of the libraries of which some code stays.
pub fn living_libraries(analysis: &Analysis, stays: &[bool]) -> BTreeSet<Id> {
    let is_code = |&id: &Id| match analysis.units[id].kind {
        UnitKind::Module => false,
        UnitKind::Import { .. } => analysis.leads_into_refused(id),
        _ => true,
    };
    let living = analysis.units.ids().filter(|&id| stays[id]).filter(is_code);
    living.filter_map(|id| analysis.library_of(id)).collect()
}
