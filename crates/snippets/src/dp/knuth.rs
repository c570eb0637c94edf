//! The cheapest way to merge a row of items into one, two neighbouring ranges at a time.
//!
//! A range's best cut lies between those of the two ranges that are one item shorter.
//!
//! - Known as: Knuth optimization, Knuth–Yao, interval DP, quadrangle inequality, merging stones,
//!   Knuth optimisation.
//! - Needs: a cost that is Monge as `splits` says, and no less for a range than for a part of it,
//!   which it cannot check. The sum of a range is one, if no value is negative.
//! - Time: O(n²).
//! - Memory: n² / 2 costs, and as many cuts of four bytes.
//! - Proven on: the random tests.
//!
//! ```
//! let sums = [0, 5, 6, 7];
//! let merges = snippets::Merges::new(3, |start, end| sums[end] - sums[start]);
//! assert_eq!((merges.cost(..), merges.cut(..), merges.cost(1..3)), (9, Some(1), 2));
//! ```

use super::bounds::indices;
use super::monotone_minima::first_least;
use std::ops::{Add, RangeBounds};

/// The least cost of each range, and its best cut.
#[derive(Clone, Debug)]
pub struct Merges<T> {
    /// By the length of a range, and then by its start.
    costs: Vec<Vec<T>>,
    cuts: Vec<Vec<u32>>,
}

impl<T: Copy + Default + PartialOrd + Add<Output = T>> Merges<T> {
    /// For n items. `cost(start, end)` is that of the one merge that makes this range.
    pub fn new(n: usize, mut cost: impl FnMut(usize, usize) -> T) -> Self {
        let mut costs = vec![vec![T::default(); n + 1], vec![T::default(); n]];
        let mut cuts: Vec<Vec<u32>> = vec![Vec::new(), (0..n as u32).collect()];
        for len in 2..=n {
            let best = |start: usize| {
                let [low, high] = [start, start + 1].map(|shorter| cuts[len - 1][shorter] as usize);
                let parts = |cut: usize| costs[cut - start][start] + costs[start + len - cut][cut];
                let (cut, least) = first_least(low.max(start + 1)..high + 1, parts);
                (least + cost(start, start + len), cut as u32)
            };
            let (least, at) = (0..=n - len).map(best).unzip();
            costs.push(least);
            cuts.push(at);
        }
        Self { costs, cuts }
    }

    /// The least cost of making a range one. It is 0 for a single item.
    #[track_caller]
    pub fn cost(&self, range: impl RangeBounds<usize>) -> T {
        let range = indices(range, self.costs[1].len());
        self.costs[range.len()][range.start]
    }

    /// Where the right part of its last merge starts, if it has two items or more.
    #[track_caller]
    pub fn cut(&self, range: impl RangeBounds<usize>) -> Option<usize> {
        let range = indices(range, self.costs[1].len());
        (range.len() > 1).then(|| self.cuts[range.len()][range.start] as usize)
    }
}
