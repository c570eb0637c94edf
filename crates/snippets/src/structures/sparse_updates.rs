//! Ready-made sparse trees: add to a range or assign it, and ask for its sum, minimum or maximum.
//!
//! - Known as: range add over a huge range.
//! - Needs: what `range_updates` does.
//! - Time: O(log n) to build, and for each call.
//! - Memory: for `i64`, up to 192 bytes for each change.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{SparseMaxTree, SparseTree};
//!
//! let mut tree: SparseMaxTree<i64> = SparseTree::for_max(1_000_000_000, 0);
//! tree.add(500.., 10);
//! tree.assign(..700, 3);
//! tree.set(5, 4);
//! assert_eq!((tree.fold(..), tree.fold(..700), tree.get(600)), (10, 4, 3));
//! ```

use super::bounded::Bounded;
use super::changes::{Change, Extremes, Sums};
use super::lazy_rules::Rules;
use super::sparse_tree::SparseTree;
use std::convert::TryFrom;
use std::marker::PhantomData;
use std::ops::{Add, Mul, RangeBounds};

/// What `SparseTree::for_sum` gives.
pub type SparseSumTree<T> = SparseTree<Sums<T>>;
/// What `SparseTree::for_min` gives.
pub type SparseMinTree<T> = SparseTree<Extremes<T, false>>;
/// What `SparseTree::for_max` gives.
pub type SparseMaxTree<T> = SparseTree<Extremes<T, true>>;

impl<T: Copy + Default + Add<Output = T> + Mul<Output = T> + TryFrom<usize>> SparseTree<Sums<T>> {
    /// A tree of `len` copies of `value`, whose folds are sums.
    #[track_caller]
    pub fn for_sum(len: usize, value: T) -> Self {
        assert!(T::try_from(len).is_ok(), "the type is too small for a length of {}", len);
        Self::with_rules(len, value, Sums(PhantomData))
    }
}

impl<T: Bounded + Add<Output = T>> SparseTree<Extremes<T, false>> {
    /// A tree of `len` copies of `value`, whose folds are minima.
    pub fn for_min(len: usize, value: T) -> Self {
        Self::with_rules(len, value, Extremes(PhantomData))
    }
}

impl<T: Bounded + Add<Output = T>> SparseTree<Extremes<T, true>> {
    /// A tree of `len` copies of `value`, whose folds are maxima.
    pub fn for_max(len: usize, value: T) -> Self {
        Self::with_rules(len, value, Extremes(PhantomData))
    }
}

impl<T: Clone, R: Rules<Update = Change<T>>> SparseTree<R> {
    /// Adds to each value of a range.
    #[track_caller]
    pub fn add(&mut self, range: impl RangeBounds<usize>, amount: T) {
        self.apply(range, Change::Add(amount));
    }

    /// Replaces each value of a range.
    #[track_caller]
    pub fn assign(&mut self, range: impl RangeBounds<usize>, value: T) {
        self.apply(range, Change::Assign(value));
    }
}
