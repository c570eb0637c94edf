//! Where the search for what stays starts.

use super::analysis::Analysis;
use super::evidence::Evidence;
use super::reach::Reach;
use crate::source::units::{Id, ROOT};
use crate::source::{Kind, Names};
use std::collections::BTreeSet;

/// Every item of the solution. Its imports follow from those.
pub fn whole_solution(analysis: &Analysis) -> BTreeSet<Id> {
    let is_an_import = |id: Id| matches!(analysis.units[id].kind, Kind::Import { .. });
    analysis
        .units
        .ids()
        .filter(|&id| analysis.program.is_in_solution(id) && !is_an_import(id))
        .collect()
}

/// Only what can be called from outside: `main`, and the functions that the judge's own text names.
pub fn entry_points(analysis: &Analysis, host_words: &Names) -> BTreeSet<Id> {
    let is_an_entry = |id: &Id| {
        let unit = &analysis.units[*id];
        match unit.kind {
            Kind::Function { .. } if unit.parent == Some(ROOT) && unit.name == "main" => true,
            Kind::Function { .. } => host_words.contains(&unit.name),
            Kind::Linked | Kind::Opaque { .. } => true,
            _ => false,
        }
    };
    whole_solution(analysis).into_iter().filter(is_an_entry).collect()
}

/// The modules of the libraries of which these roots keep something.
pub fn libraries_used_by(analysis: &Analysis, roots: &BTreeSet<Id>) -> BTreeSet<Id> {
    let reach = Reach::of(analysis, &Evidence { roots: roots.clone(), ..Evidence::default() });
    living_libraries(analysis, &reach.stays)
}

pub fn living_libraries(analysis: &Analysis, stays: &[bool]) -> BTreeSet<Id> {
    let is_code = |&id: &Id| match analysis.units[id].kind {
        Kind::Module => false,
        Kind::Import { .. } => analysis.leads_into_refused(id),
        _ => true,
    };
    let living = analysis.units.ids().filter(|&id| stays[id]).filter(is_code);
    living.filter_map(|id| analysis.library_of(id)).collect()
}
