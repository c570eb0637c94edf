//! Folds of ranges of a fixed sequence, in constant time.
//!
//! A range is the end of one block of 16 values, some whole blocks, and the start of another. The
//! parts never overlap, so sums and products work as well as minima.
//!
//! - Known as: disjoint sparse table, range minimum query, RMQ.
//! - Needs: an associative `combine`, which need not commute, and its identity.
//! - Time: O(n + n log n / 16) to build. A query combines three times, or up to 15 within a block.
//! - Memory: about four values for each value.
//! - Proven on: yosupo-staticrmq.
//!
//! ```
//! use snippets::SparseTable;
//!
//! // With its type written out like this, it can be passed to a function.
//! let table: SparseTable<u32> = SparseTable::new([3, 1, 4, 2], u32::MAX, u32::min);
//! assert_eq!((table.fold(..), table.fold(2..)), (1, 2));
//! ```

use super::bounds::indices;
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

const BLOCK: usize = 16;

/// A sequence, with the folds that any range is made of.
#[derive(Clone)]
pub struct SparseTable<T, F = fn(T, T) -> T> {
    folds: Folds<T>,
    identity: T,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> SparseTable<T, F> {
    /// Prepares every range of these values.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        Self { folds: Folds::new(values.into_iter().collect(), &combine), identity, combine }
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.folds.values.len()
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        let range = indices(range, self.len());
        if range.is_empty() {
            return self.identity.clone();
        }
        self.folds.fold(range.start, range.end - 1, &self.combine)
    }
}

/// The table without its operation, whose type a struct could not name.
#[derive(Clone)]
pub(super) struct Folds<T> {
    values: Vec<T>,
    /// The fold from the start of each value's block up to it, and from it to the block's end.
    prefixes: Vec<T>,
    suffixes: Vec<T>,
    /// `rows[level][block]` folds from that block to the middle of its group of 2^(level + 1).
    rows: Vec<Vec<T>>,
}

impl<T: Clone> Folds<T> {
    pub(super) fn new(values: Vec<T>, combine: impl Fn(T, T) -> T) -> Self {
        let backwards = |folded: T, value: T| combine(value, folded);
        let (mut prefixes, mut suffixes) = (values.clone(), values.clone());
        for (prefixes, suffixes) in prefixes.chunks_mut(BLOCK).zip(suffixes.chunks_mut(BLOCK)) {
            accumulate(prefixes.iter_mut(), &combine);
            accumulate(suffixes.iter_mut().rev(), backwards);
        }
        let mut rows: Vec<Vec<T>> = vec![suffixes.iter().step_by(BLOCK).cloned().collect()];
        let mut half = 2;
        while half < rows[0].len() {
            let mut row = rows[0].clone();
            for group in row.chunks_mut(2 * half).filter(|group| group.len() > half) {
                let (left, right) = group.split_at_mut(half);
                accumulate(left.iter_mut().rev(), backwards);
                accumulate(right.iter_mut(), &combine);
            }
            rows.push(row);
            half *= 2;
        }
        Self { values, prefixes, suffixes, rows }
    }

    /// The fold of `first..=last`.
    #[inline]
    pub(super) fn fold(&self, first: usize, last: usize, combine: impl Fn(T, T) -> T) -> T {
        if first / BLOCK == last / BLOCK {
            let others = self.values[first + 1..last + 1].iter().cloned();
            return others.fold(self.values[first].clone(), combine);
        }
        let mut folded = self.suffixes[first].clone();
        // The whole blocks between the ends.
        let (low, high) = (first / BLOCK + 1, last / BLOCK - 1);
        if low < high {
            let row = &self.rows[(low ^ high).ilog2() as usize];
            folded = combine(combine(folded, row[low].clone()), row[high].clone());
        } else if low == high {
            folded = combine(folded, self.rows[0][low].clone());
        }
        combine(folded, self.prefixes[last].clone())
    }
}

/// Replaces each value by the fold of those up to it.
fn accumulate<'a, T: Clone + 'a>(
    mut values: impl Iterator<Item = &'a mut T>,
    combine: impl Fn(T, T) -> T,
) {
    let Some(mut folded) = values.next().cloned() else { return };
    for value in values {
        folded = combine(folded, value.clone());
        *value = folded.clone();
    }
}

impl<T: Debug, F> Debug for SparseTable<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.folds.values.fmt(formatter)
    }
}
