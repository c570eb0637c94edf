//! Binary search on the answer, over integers or reals.
//!
//! - Known as: binary search, bisection, lower bound, upper bound.
//! - Needs: a test that changes its answer at most once, in the direction that the name says. It
//!   is asked only within the range. Real ends must be a finite way apart, or it panics.
//!   No range holds `i128::MAX`.
//! - Time: O(log w) tests in a range of width w, and about 60 for reals. An answer of 0 takes 100 + log w.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{first_true, first_true_real, last_true};
//!
//! assert_eq!(first_true(0..100, |x| x * x >= 50), Some(8));
//! assert_eq!(last_true(0..100, |x| x * x < 0), None);
//! assert!((first_true_real(0.0, 2.0, |x| x * x >= 2.0) - 2_f64.sqrt()).abs() < 1e-12);
//! ```

use super::bounded::{span, Bounded};
use std::ops::{Range, RangeBounds};

/// The least integer that passes a test, which all greater ones pass too.
pub fn first_true<T: Bounded>(
    range: impl RangeBounds<T>,
    holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let range = span(range);
    let first = boundary(range.clone(), holds);
    (first < range.end).then(|| T::from_wide(first))
}

/// The greatest integer that passes a test, which all lesser ones pass too.
pub fn last_true<T: Bounded>(
    range: impl RangeBounds<T>,
    mut holds: impl FnMut(T) -> bool,
) -> Option<T> {
    let range = span(range);
    let first_false = boundary(range.clone(), |value| !holds(value));
    (first_false > range.start).then(|| T::from_wide(first_false - 1))
}

/// The first that passes, or else the end.
fn boundary<T: Bounded>(mut unknown: Range<i128>, mut holds: impl FnMut(T) -> bool) -> i128 {
    while !unknown.is_empty() {
        let middle = unknown.start + (unknown.end.abs_diff(unknown.start) / 2) as i128;
        if holds(T::from_wide(middle)) {
            unknown.end = middle;
        } else {
            unknown.start = middle + 1;
        }
    }
    unknown.start
}

/// Where a test turns true between two reals, or `high` if it never does.
#[track_caller]
pub fn first_true_real(low: f64, high: f64, mut holds: impl FnMut(f64) -> bool) -> f64 {
    let finest = finest_step(low, high);
    let (mut failing, mut passing) = (low, high);
    loop {
        let middle = failing + (passing - failing) / 2.0;
        if middle == failing || middle == passing || passing - failing < finest {
            break;
        }
        if holds(middle) {
            passing = middle;
        } else {
            failing = middle;
        }
    }
    // Rounding in the test may leave an answer of zero just below it, which would print as -0.
    let is_zero = -1e-13 * (high - low).min(1.0) <= passing && passing <= 0.0 && 0.0 <= high;
    if is_zero {
        0.0
    } else {
        passing
    }
}

/// Where a search of reals stops, unless the digits of an `f64` end sooner.
#[track_caller]
pub(super) fn finest_step(low: f64, high: f64) -> f64 {
    assert!(low <= high && (high - low).is_finite(), "{:e}..{:e} is no finite range", low, high);
    1e-30 * (high - low).min(1.0)
}
