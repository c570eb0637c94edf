//! The cheapest way to cut `0..n` into pieces, where each piece has a cost.
//!
//! - Known as: divide and conquer DP, D&C optimization, 1D1D, LARSCH, partition into k segments,
//!   divide and conquer optimization.
//! - Needs: a Monge cost, which it cannot check: two pieces that overlap cost at most as much as their
//!   union and their intersection. A convex function of a piece's sum is one, if no value is negative.
//!   A constant cost for the pieces that are too long is none: make it grow with the excess length.
//! - Time: O(n log n) calls of `cost`, and that for each of k pieces. `penalty` is quicker for a large k.
//! - Memory: n numbers for each of k pieces.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{cheapest_split, cheapest_splits};
//!
//! let square = |start: usize, end: usize| (end - start).pow(2);
//! let by_count = cheapest_splits(6, 3, square);
//! assert_eq!((by_count[1].cost, &by_count[2].cuts), (18, &vec![0, 2, 4, 6]));
//! assert_eq!(cheapest_split(6, |start, end| square(start, end) + 9).cuts, [0, 3, 6]);
//! ```

use super::monotone_minima::{first_least, minima_within};
use std::ops::{Add, Range};

/// A way to cut `0..n` into pieces that are not empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Split<T> {
    /// The sum of the pieces' costs.
    pub cost: T,
    /// 0, and then the end of each piece.
    pub cuts: Vec<usize>,
}

/// The cheapest for 1, 2, … `most` pieces, but for no more than n. `cost(start, end)` is that of a piece.
pub fn cheapest_splits<T: Copy + Default + PartialOrd + Add<Output = T>>(
    n: usize,
    most: usize,
    mut cost: impl FnMut(usize, usize) -> T,
) -> Vec<Split<T>> {
    // For the pieces so far, the least cost of each prefix that can have that many.
    let mut least = vec![T::default(); n + 1];
    let (mut starts, mut splits): (Vec<Vec<usize>>, _) = (Vec::new(), Vec::new());
    for count in 1..=most.min(n) {
        let mut total = |row: usize, start: usize| least[start] + cost(start, count + row);
        let choices = |row: usize| if count == 1 { 0..1 } else { count - 1..count + row };
        let best = minima_within(n + 1 - count, choices, &mut total);
        let totals: Vec<T> =
            best.iter().enumerate().map(|(row, &start)| total(row, start)).collect();
        least[count..].copy_from_slice(&totals);
        starts.push(best);
        let mut cuts = vec![n; count + 1];
        (0..count).rev().for_each(|piece| cuts[piece] = starts[piece][cuts[piece + 1] - piece - 1]);
        splits.push(Split { cost: least[n], cuts });
    }
    splits
}

/// The cheapest with any number of pieces. Of those that tie, it has the fewest pieces.
pub fn cheapest_split<T: Copy + Default + PartialOrd + Add<Output = T>>(
    n: usize,
    cost: impl FnMut(usize, usize) -> T,
) -> Split<T> {
    let mut search = Prefixes { best: vec![(0, T::default()); n + 1], cost };
    for end in 1..=n {
        search.best[end].1 = (search.cost)(0, end);
    }
    search.settle(0, n);
    let mut cuts: Vec<usize> =
        std::iter::successors(Some(n), |&end| (end > 0).then(|| search.best[end].0)).collect();
    cuts.reverse();
    Split { cost: search.best[n].1, cuts }
}

struct Prefixes<T, C> {
    /// For each prefix, the best start of its last piece so far, and the cost of the prefix then.
    best: Vec<(usize, T)>,
    cost: C,
}

impl<T: Copy + PartialOrd + Add<Output = T>, C: FnMut(usize, usize) -> T> Prefixes<T, C> {
    /// Settles the prefixes up to `high`. Those up to `low` are settled, and `high` has tried them.
    fn settle(&mut self, low: usize, high: usize) {
        let middle = (low + high) / 2;
        if middle > low {
            // Among the starts up to `low`, the middle's best lies between those of both ends.
            self.try_starts(self.best[low].0..self.best[high].0 + 1, middle);
            self.settle(low, middle);
            self.try_starts(low + 1..middle + 1, high);
            self.settle(middle, high);
        }
    }

    fn try_starts(&mut self, starts: Range<usize>, end: usize) {
        let Self { best, cost } = self;
        let found = first_least(starts, |start| best[start].1 + cost(start, end));
        if found.1 < best[end].1 {
            best[end] = found;
        }
    }
}
