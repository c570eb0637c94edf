//! The least cell of each row, in a table where it never moves left from one row to the next.
//!
//! That holds if the table is *Monge*: `cost(a, c) + cost(b, d) <= cost(a, d) + cost(b, c)` whenever
//! a < b and c < d. It is one layer of a divide-and-conquer DP.
//!
//! - Known as: row minima, SMAWK, Monge array, min-plus convolution, tropical convolution.
//! - Needs: a first least cell that never moves left, which it cannot check, and a column at least.
//!   A convolution needs integers whose sums fit, and a first list that is convex, or it panics.
//! - Time: O(rows + cols log rows) calls of `cost`.
//! - Proven on: yosupo-min-plus-convolution-convex-arbitrary.
//!
//! ```
//! use snippets::{min_plus_convolve, monotone_minima};
//!
//! assert_eq!(monotone_minima(3, 9, |row, col| col.abs_diff(3 * row)), [0, 3, 6]);
//! assert_eq!(min_plus_convolve(&[3, 1, 2], &[5, 0]), [8, 3, 1, 2]);
//! ```

use super::whole::Whole;
use std::ops::{Add, Range};

/// For each row, the first column whose cost is least.
#[track_caller]
pub fn monotone_minima<T: PartialOrd>(
    rows: usize,
    cols: usize,
    cost: impl FnMut(usize, usize) -> T,
) -> Vec<usize> {
    assert!(rows == 0 || cols > 0, "a row with no columns has no minimum");
    minima_within(rows, |_| 0..cols, cost)
}

/// Term k is the least `convex[i] + any[k - i]`. It is empty if either is.
#[track_caller]
pub fn min_plus_convolve<T: Whole + Add<Output = T>>(convex: &[T], any: &[T]) -> Vec<T> {
    let bends_up = |three: &[T]| 2 * three[1].to_wide() <= three[0].to_wide() + three[2].to_wide();
    assert!(convex.windows(3).all(bends_up), "the first list is not convex");
    let len = if convex.is_empty() || any.is_empty() { 0 } else { convex.len() + any.len() - 1 };
    let cost = |k: usize, at: usize| convex[k - at] + any[at];
    let best =
        minima_within(len, |k| (k + 1).saturating_sub(convex.len())..any.len().min(k + 1), cost);
    best.into_iter().enumerate().map(|(k, at)| cost(k, at)).collect()
}

/// The same where each row has its own columns, whose two ends never move left.
pub(super) fn minima_within<T: PartialOrd>(
    rows: usize,
    cols_of: impl Fn(usize) -> Range<usize>,
    mut cost: impl FnMut(usize, usize) -> T,
) -> Vec<usize> {
    let mut best = vec![0; rows];
    // Each round takes the rows halfway between those that are done.
    for step in (0..=rows.max(1).ilog2()).rev().map(|level| 1 << level) {
        for row in (step - 1..rows).step_by(2 * step) {
            let cols = cols_of(row);
            let start = row.checked_sub(step).map_or(0, |above| best[above]).max(cols.start);
            let end = best.get(row + step).map_or(cols.end, |below| cols.end.min(below + 1));
            best[row] = first_least(start..end, |col| cost(row, col)).0;
        }
    }
    best
}

/// The first index whose cost is least, and that cost. The start is tried even if the range is empty.
#[inline]
pub(super) fn first_least<T: PartialOrd>(
    range: Range<usize>,
    mut cost: impl FnMut(usize) -> T,
) -> (usize, T) {
    let mut best = (range.start, cost(range.start));
    for at in range.start + 1..range.end {
        let found = cost(at);
        if found < best.1 {
            best = (at, found);
        }
    }
    best
}
