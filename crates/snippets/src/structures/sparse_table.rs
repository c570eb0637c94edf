//! Folds of ranges of a fixed sequence, in constant time.
//!
//! The two halves of a query never overlap, so sums and products work as well as minima.
//!
//! - Known as: disjoint sparse table, range minimum query, RMQ.
//! - Needs: an associative `combine`, which need not commute, and its identity.
//! - Time: O(n log n) to build. A query combines once.
//! - Memory: n log₂ n values, which is 160 MB for a million of 64 bits.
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

/// Folds towards the middles of aligned blocks.
#[derive(Clone)]
pub struct SparseTable<T, F = fn(T, T) -> T> {
    /// `rows[level][at]` folds from `at` to the middle of its block of 2^(level + 1) values.
    rows: Vec<Vec<T>>,
    identity: T,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> SparseTable<T, F> {
    /// Prepares every range of these values.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let mut rows: Vec<Vec<T>> = vec![values.into_iter().collect()];
        let mut half = 2;
        while half < rows[0].len() {
            let mut row = rows[0].clone();
            for block in row.chunks_mut(2 * half).filter(|block| block.len() > half) {
                let (left, right) = block.split_at_mut(half);
                accumulate(left.iter_mut().rev(), |folded, value| combine(value, folded));
                accumulate(right.iter_mut(), &combine);
            }
            rows.push(row);
            half *= 2;
        }
        Self { rows, identity, combine }
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.rows[0].len()
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        let range = indices(range, self.len());
        match range.len() {
            0 => self.identity.clone(),
            1 => self.rows[0][range.start].clone(),
            _ => {
                let (first, last) = (range.start, range.end - 1);
                let row = &self.rows[(first ^ last).ilog2() as usize];
                (self.combine)(row[first].clone(), row[last].clone())
            }
        }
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
        self.rows[0].fmt(formatter)
    }
}
