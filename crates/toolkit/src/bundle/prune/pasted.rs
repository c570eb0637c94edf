//! The cut by names, for code that is pasted and not bundled.

use super::names::{Analysis, Evidence, Reach};
use crate::bundle::link::Program;
use crate::bundle::load::Crate;
use crate::source::Names;
use crate::source::units::{Id, ROOT, Units};
use std::collections::{BTreeMap, BTreeSet};

/// For each unit, whether the roots need it. The modules from `boundary` on are the libraries.
/// `callers` has, for some modules, the only ones that can call their methods.
pub fn needed_by(
    units: &Units,
    boundary: usize,
    roots: BTreeSet<Id>,
    callers: BTreeMap<Id, BTreeSet<Id>>,
) -> Vec<bool> {
    let program = as_program(units, boundary);
    let analysis = Analysis::of(&program, &[Crate::default()]);
    Reach::of(&analysis, &Evidence { roots, callers, ..Evidence::default() }).stays
}

pub(super) fn as_program(units: &Units, boundary: usize) -> Program {
    let outermost = units.children(ROOT).iter().map(|&id| &units[id]);
    let libraries = outermost.filter(|module| module.span.start >= boundary);
    Program {
        units: units.clone(),
        boundary,
        libraries: libraries.map(|module| (module.name.clone(), 0)).collect(),
        within: None,
        provided: Default::default(),
        raised_lints: Names::new(),
        files: Vec::new(),
        differences: Vec::new(),
        keeps_dead_code: true,
    }
}
