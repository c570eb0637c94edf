//! Which other way of comparing would have accepted a wrong output.

use super::{Comparison, compare};
use crate::problem::Problem;
use crate::system::files;
use anyhow::Result;
use std::path::Path;

/// A longer output is not read again and again for the sake of a hint.
const LONGEST: u64 = 4 << 20;

/// A way's name, its tolerance, and what it forgives. The stricter ones come first.
type Way = (&'static str, Option<f64>, &'static str);

const FOR_TEXT: &[Way] = &[
    ("lines", None, "blanks at line ends"),
    ("tokens", None, "white space"),
    ("caseless", None, "letter case"),
    ("reals", None, "reals, within 1e-6"),
    ("reals", Some(1e-5), "reals, within 1e-5"),
    ("reals", Some(1e-4), "reals, within 1e-4"),
    ("any-order", None, "the order of lines"),
    ("any-order-within", None, "the order within lines"),
    ("any-order-deep", None, "the order of lines and within them"),
];

const FOR_VALUES: &[Way] = &[
    ("any-order", None, "the order of items"),
    ("any-order-within", None, "the order within items"),
    ("any-order-deep", None, "the order of items and within them"),
];

/// A sentence that names the way, and the command that sets it.
pub fn near_miss(problem: &Problem, expected: &Path, output: &Path) -> Result<Option<String>> {
    // No setting changes the rules of a package.
    if files::size(output) > LONGEST || problem.package.is_some() {
        return Ok(None);
    }
    let by_value = matches!(problem.comparison, Comparison::Values { .. });
    for &(name, tolerance, forgiven) in if by_value { FOR_VALUES } else { FOR_TEXT } {
        // A tolerance that the user has set is the statement's.
        if name == "reals" && problem.settings.tolerance.is_some() {
            continue;
        }
        let comparison = Comparison::named(Some(name), tolerance, &problem.profile)?;
        if compare(comparison, expected, output)?.is_none() {
            return Ok(Some(hint(&problem.id, (name, tolerance, forgiven))));
        }
    }
    Ok(None)
}

fn hint(id: &str, (name, tolerance, forgiven): Way) -> String {
    let mut hint = format!("it differs only in {forgiven}. If the statement allows that:\n");
    hint += &format!("make set P={id} COMPARE={name}");
    if let Some(tolerance) = tolerance {
        hint += &format!(" TOLERANCE={tolerance:e}");
    }
    if name.starts_with("any-order") {
        hint += "\nIf only some orders are right, that would pass wrong ones: it needs a checker";
    }
    hint
}
