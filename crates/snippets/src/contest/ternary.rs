//! Where a function that falls and then rises is least, over integers or reals.
//!
//! - Known as: ternary search, unimodal or convex minimum.
//! - Needs: a function that is flat nowhere before its minimum, and overflows nowhere in the range.
//!   For a maximum, negate it. An empty range panics, and so does a real one that is not finite.
//! - Time: 2 log₂ w calls in a range of width w, and 200 for reals.
//! - Proven on: the random tests.
//!
//! ```
//! assert_eq!(snippets::argmin(-10..=10, |x: i32| (x - 3).abs()), 3);
//! assert!((snippets::argmin_real(0.0, 9.0, |x| (x - 2.5).abs()) - 2.5).abs() < 1e-9);
//! ```

use super::bisect::{check_finite, first_true};
use super::whole::{span, Whole};
use std::ops::RangeBounds;

/// The first integer at which `cost` is least.
#[track_caller]
pub fn argmin<T: Whole, C: PartialOrd>(
    range: impl RangeBounds<T>,
    mut cost: impl FnMut(T) -> C,
) -> T {
    let range = span(range);
    assert!(!range.is_empty(), "an empty range has no minimum");
    let last = range.end - 1;
    let has_stopped_falling = |x: i128| cost(T::from_wide(x)) <= cost(T::from_wide(x + 1));
    T::from_wide(first_true(range.start..last, has_stopped_falling).unwrap_or(last))
}

/// A real at which `cost` is least.
#[track_caller]
pub fn argmin_real<C: PartialOrd>(
    mut low: f64,
    mut high: f64,
    mut cost: impl FnMut(f64) -> C,
) -> f64 {
    check_finite(low, high);
    for _ in 0..100 {
        // Each round keeps 0.6 of the range. Closer probes would differ by little but rounding.
        let inset = 0.4 * (high - low);
        if cost(low + inset) <= cost(high - inset) {
            high -= inset;
        } else {
            low += inset;
        }
    }
    low
}
