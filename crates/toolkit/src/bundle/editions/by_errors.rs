//! Takes rustc's own advice where a library's edition allows what the judge's does not, such as a
//! trait object without `dyn`.

use super::{first_advice, is_sure};
use crate::bundle::rustc::span_of;
use crate::source::{Edits, LineMap, Span, Text};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};
use std::collections::BTreeSet;

/// A trait object without `dyn`. Its first advice is right, though rustc is not sure of it.
const BARE_TRAIT: &str = "E0782";

/// `None` if there is no advice for the libraries' part of the text.
pub fn fix(text: &Text, libraries: Span, errors: &[Diagnostic]) -> Option<Text> {
    let mut edits = Edits::default();
    // An error in a macro is reported for each of its calls.
    let mut done = BTreeSet::new();
    for change in errors.iter().flat_map(advice_for) {
        let span = span_of(change);
        let is_in_a_library = change.file_name == LineMap::FILE && libraries.contains(&span.start);
        if let Some(new) = &change.suggested_replacement
            && is_in_a_library
            && done.insert((span.start, span.end))
        {
            edits.replace(span, new);
        }
    }
    (!edits.is_empty()).then(|| edits.apply(text))
}

/// An error with any other code is no matter of editions.
fn advice_for(error: &Diagnostic) -> &[DiagnosticSpan] {
    let adds_dyn = |change: &DiagnosticSpan| {
        change.suggested_replacement.as_ref().is_some_and(|new| new.contains("dyn "))
    };
    match &error.code {
        None => first_advice(error, is_sure),
        Some(code) if code.code == BARE_TRAIT => first_advice(error, adds_dyn),
        Some(_) => &[],
    }
}
