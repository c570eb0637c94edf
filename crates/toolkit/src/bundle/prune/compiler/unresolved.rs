//! Finds what the cut by names has left out wrongly, from rustc's errors about it.

use super::requirements::Complaint;
use crate::bundle::prune::names::Analysis;
use crate::bundle::prune::spelling::words_in;
use crate::source::units::Id;
use crate::source::{Names, UnitKind};
use cargo_metadata::diagnostic::Diagnostic;

/// The errors for a name that is not there. A missing macro has no code.
const UNRESOLVED: [&str; 8] =
    ["E0405", "E0412", "E0422", "E0425", "E0432", "E0433", "E0531", "E0599"];

/// The likeliest of the units that do not stay.
pub fn among(analysis: &Analysis, stays: &[bool], errors: &[Diagnostic]) -> Vec<Id> {
    let units = analysis.units;
    let has_a_place = |id: Id| {
        let around = units.owner_of(id).or(analysis.library_of(id));
        around.is_none_or(|around| stays[around])
    };
    let names = unresolved_names(errors);
    let candidates = units.ids().filter(|&id| !stays[id] && has_a_place(id));
    // A macro can put a name together where no path shows it.
    let (named, mut others): (Vec<Id>, Vec<Id>) =
        candidates.partition(|&id| names.contains(&units[id].name));
    if !named.is_empty() {
        return named;
    }

    let words: Names = errors.iter().flat_map(|error| Complaint::of(error).words).collect();
    others.retain(|&id| match units[id].kind {
        UnitKind::Opaque { .. } => !names.is_empty(),
        UnitKind::Impl { .. } => may_be_inferred(analysis, id, stays, &words),
        _ => false,
    });
    others
}

fn unresolved_names(errors: &[Diagnostic]) -> Names {
    let is_unresolved = |error: &&Diagnostic| {
        error.code.as_ref().is_none_or(|code| UNRESOLVED.contains(&code.code.as_str()))
    };
    let first_quote = |error: &Diagnostic| words_in(error.message.split('`').nth(1).unwrap_or(""));
    errors.iter().filter(is_unresolved).flat_map(first_quote).collect()
}

/// An impl may be all that names one of its types, which rustc then infers from it.
fn may_be_inferred(analysis: &Analysis, id: Id, stays: &[bool], words: &Names) -> bool {
    let units = analysis.units;
    let is_quoted = |&unit: &Id| stays[unit] && words.contains(&units[unit].name);
    analysis.header(id).needs.iter().flatten().any(is_quoted)
}
