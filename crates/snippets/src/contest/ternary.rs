//! Where a function that falls and then rises is least, over integers or reals.
//!
//! Each probe lies far from the best point so far, since the costs of neighbours may round to one.
//!
//! - Known as: ternary search, golden section, unimodal or convex minimum.
//! - Needs: a function that is flat nowhere before its minimum, and overflows nowhere in the range.
//!   For a maximum, negate it. An empty range panics, and so does a real one that is not finite.
//!   No range holds `i128::MAX`.
//! - Time: about 1.5 log₂ w calls in a range of width w. Reals take half as many again as in `bisect`.
//! - Proven on: the random tests.
//!
//! ```
//! assert_eq!(snippets::argmin(-10..=10, |x: i32| (x - 3).abs()), 3);
//! assert!((snippets::argmin_real(0.0, 9.0, |x| (x - 2.5).abs()) - 2.5).abs() < 1e-9);
//! ```

use super::bisect::finest_step;
use super::bounded::{span, Bounded};
use std::ops::RangeBounds;

/// The first integer at which `cost` is least.
#[track_caller]
pub fn argmin<T: Bounded, C: PartialOrd>(
    range: impl RangeBounds<T>,
    mut cost: impl FnMut(T) -> C,
) -> T {
    let range = span(range);
    assert!(!range.is_empty(), "an empty range has no minimum");
    let (mut low, mut high) = (range.start, range.end - 1);
    let step = |room: u128| (room / 13 * 5 + room % 13 * 5 / 13).max(1) as i128;
    let mut best = low + step(high.abs_diff(low)) - 1;
    let mut least = cost(T::from_wide(best));
    while low < high {
        let (below, above) = (best.abs_diff(low), high.abs_diff(best));
        let probe = if below > above { best - step(below) } else { best + step(above) };
        let found = cost(T::from_wide(probe));
        let is_better = if probe < best { found <= least } else { found < least };
        let loser = if is_better { std::mem::replace(&mut best, probe) } else { probe };
        if is_better {
            least = found;
        }
        if loser < best {
            low = loser + 1;
        } else {
            high = loser - 1;
        }
    }
    T::from_wide(best)
}

/// A real at which `cost` is least.
#[track_caller]
pub fn argmin_real<C: PartialOrd>(start: f64, end: f64, mut cost: impl FnMut(f64) -> C) -> f64 {
    const GOLDEN: f64 = 0.382;
    let finest = finest_step(start, end);
    let (mut low, mut high) = (start, end);
    let mut best = low + GOLDEN * (high - low);
    let mut least = cost(best);
    loop {
        let far_end = if best - low > high - best { low } else { high };
        let probe = best + GOLDEN * (far_end - best);
        if probe == best || high - low < finest {
            break;
        }
        let found = cost(probe);
        let is_better = if probe < best { found <= least } else { found < least };
        let loser = if is_better { std::mem::replace(&mut best, probe) } else { probe };
        if is_better {
            least = found;
        }
        if loser < best {
            low = loser;
        } else {
            high = loser;
        }
    }
    // Rounding may leave an answer of zero just below it, which would print as -0.
    let is_zero = -1e-6 < best && best <= 0.0 && 0.0 <= end && cost(0.0) <= least;
    if is_zero {
        0.0
    } else {
        best
    }
}
