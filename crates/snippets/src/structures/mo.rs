//! Mo's order: answers range queries offline, by moving one window a little at a time.
//!
//! - Known as: Mo's algorithm, square root decomposition of queries.
//! - Needs: ranges within `0..n`, or it panics.
//! - Time: O(n √q) steps for q ranges.
//! - Proven on: yosupo-static-range-inversions-query.
//!
//! ```
//! use snippets::{mo, MoStep};
//!
//! let values = [3, 1, 4, 1];
//! let (mut sum, mut answers) = (0, [0; 2]);
//! mo(values.len(), [1..4, 0..2], |step| match step {
//!     MoStep::AddLeft(at) | MoStep::AddRight(at) => sum += values[at],
//!     MoStep::DropLeft(at) | MoStep::DropRight(at) => sum -= values[at],
//!     MoStep::Answer(query) => answers[query] = sum,
//! });
//! assert_eq!(answers, [6, 4]);
//! ```

use super::bounds::indices;
use std::ops::{Range, RangeBounds};

/// What happens to the window, which starts empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoStep {
    /// This index joins it as its first.
    AddLeft(usize),
    /// This index joins it as its last.
    AddRight(usize),
    /// Its first index, this one, leaves it.
    DropLeft(usize),
    /// Its last index, this one, leaves it.
    DropRight(usize),
    /// It is now the range of the query with this number.
    Answer(usize),
}

/// Calls `step` for each move of a window that visits all the ranges.
#[track_caller]
pub fn mo<R: RangeBounds<usize>>(
    n: usize,
    ranges: impl IntoIterator<Item = R>,
    mut step: impl FnMut(MoStep),
) {
    let mut queries: Vec<(Range<usize>, usize)> = Vec::new();
    for (query, range) in ranges.into_iter().enumerate() {
        queries.push((indices(range, n), query));
    }
    // A query costs a third of a strip at its start, and a strip n / 2 at its ends, on average.
    let strip_width = 1 + (n as f64 * (1.5 / (queries.len() + 1) as f64).sqrt()) as usize;
    queries.sort_by_cached_key(|(range, _)| {
        let strip = range.start / strip_width;
        // Every other strip runs backwards, so that the end never has to return.
        (strip, if strip % 2 == 0 { range.end } else { n - range.end })
    });

    let mut window = 0..0;
    for (range, query) in queries {
        // It grows first, so that it never runs backwards.
        (range.start..window.start).rev().for_each(|at| step(MoStep::AddLeft(at)));
        (window.end..range.end).for_each(|at| step(MoStep::AddRight(at)));
        (window.start..range.start).for_each(|at| step(MoStep::DropLeft(at)));
        (range.end..window.end).rev().for_each(|at| step(MoStep::DropRight(at)));
        step(MoStep::Answer(query));
        window = range;
    }
}
