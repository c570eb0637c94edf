//! The least cost with exactly k pieces, by a search for the penalty at which k pieces are best.
//!
//! - Known as: aliens trick, WQS binary search, Lagrangian relaxation, lambda optimization.
//! - Needs: whole costs, and a least cost that is convex in the number of pieces, which it cannot
//!   check. Any cost plus n times the largest penalty must fit an `i64`.
//! - Time: O(log) calls of `solve`, in the size of the penalty.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{cheapest_split, with_exactly};
//!
//! let least = with_exactly(4, -100..=100, |penalty| {
//!     let split = cheapest_split(10, |start, end| (end - start).pow(2) as i64 + penalty);
//!     (split.cost, split.cuts.len() - 1)
//! });
//! assert_eq!(least, 9 + 9 + 4 + 4);
//! ```

use super::bisect::first_true;
use std::convert::TryFrom;
use std::ops::RangeInclusive;

/// The least cost with `count` pieces. `solve(penalty)` gives the least cost with any number of pieces
/// if each costs so much more, and the number of pieces then, where a tie may fall either way.
///
/// The first penalty must make at least `count` pieces best, and the last at most `count`, or it
/// panics. `-c..=c` always does, if no two costs differ by more than c.
#[track_caller]
pub fn with_exactly(
    count: usize,
    penalties: RangeInclusive<i64>,
    mut solve: impl FnMut(i64) -> (i64, usize),
) -> i64 {
    let (lowest, highest) = (*penalties.start(), *penalties.end());
    let enough =
        first_true(penalties, |penalty| solve(penalty).1 <= count).unwrap_or_else(|| highest + 1);
    let (cost, pieces) = solve(enough);
    assert!(pieces <= count, "even a penalty of {} gives more than {} pieces", highest, count);
    // Each penalty gives a bound from below. At this one or the one before, `count` pieces are best.
    let bound = |penalty: i64, cost: i64| i128::from(cost) - i128::from(penalty) * count as i128;
    let mut least = bound(enough, cost);
    if pieces < count {
        let (cost, pieces) = solve(enough - 1);
        assert!(pieces >= count, "even a penalty of {} gives fewer than {} pieces", lowest, count);
        least = least.max(bound(enough - 1, cost));
    }
    i64::try_from(least).expect("the cost does not fit an i64")
}
