//! Takes rustc's own advice where a library's edition allows what the judge's does not, such as a
//! trait object without `dyn`.

use crate::bundle::link::Program;
use crate::bundle::rustc::span_of;
use crate::source::units::Units;
use crate::source::{Edits, LineMap, Span};
use anyhow::Result;
use cargo_metadata::diagnostic::{Applicability, Diagnostic, DiagnosticSpan};
use std::collections::BTreeSet;

/// A trait object without `dyn`. Its first advice is right, though rustc is not sure of it.
const BARE_TRAIT: &str = "E0782";

/// `None` if there is no advice for the libraries.
pub fn fix(program: &Program, errors: &[Diagnostic]) -> Result<Option<Program>> {
    let libraries = program.library_span();
    let mut edits = Edits::default();
    // An error in a macro is reported for each of its calls.
    let mut done = BTreeSet::new();
    for (span, new) in errors.iter().flat_map(advice_for) {
        if libraries.contains(&span.start) && done.insert((span.start, span.end)) {
            edits.replace(span, new);
        }
    }
    if edits.is_empty() {
        return Ok(None);
    }
    Ok(Some(Program { units: Units::of(edits.apply(&program.units.text))?, ..program.clone() }))
}

/// An error with any other code is no matter of editions.
fn advice_for(error: &Diagnostic) -> Vec<(Span, &str)> {
    let code = error.code.as_ref().map(|code| code.code.as_str());
    let is_sound = |span: &DiagnosticSpan| match code {
        Some(BARE_TRAIT) => {
            span.suggested_replacement.as_ref().is_some_and(|new| new.contains("dyn "))
        }
        None => span.suggestion_applicability == Some(Applicability::MachineApplicable),
        _ => false,
    };
    let advice = error.children.iter().find(|advice| advice.spans.iter().any(is_sound));
    let changes = advice
        .iter()
        .flat_map(|advice| &advice.spans)
        .filter(|span| span.file_name == LineMap::FILE);
    changes
        .filter_map(|span| Some((span_of(span), span.suggested_replacement.as_deref()?)))
        .collect()
}
