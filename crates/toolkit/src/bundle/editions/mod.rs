//! A submission has one edition, and its libraries may have earlier ones. Three fixers close the gap:
//!
//! - `from_2015` rewrites what later editions cannot even parse.
//! - `by_lints` gives a library of the user's what `cargo fix --edition` would.
//! - `by_errors` takes rustc's advice on what still does not compile, as in a published crate.

pub mod by_errors;
pub mod by_lints;
pub mod from_2015;

use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticSpan};

/// The changes in the first piece of advice that has a change to be trusted.
fn first_advice(
    diagnostic: &Diagnostic,
    is_trusted: impl Fn(&DiagnosticSpan) -> bool,
) -> &[DiagnosticSpan] {
    let advice = diagnostic.children.iter().find(|advice| advice.spans.iter().any(&is_trusted));
    advice.map_or(&[], |advice| &advice.spans)
}

fn is_sure(change: &DiagnosticSpan) -> bool {
    change.suggestion_applicability == Some(Applicability::MachineApplicable)
}
