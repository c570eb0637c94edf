//! Ready-made lazy trees: add to a range or assign it, and ask for its sum, minimum or maximum.
//!
//! - Known as: range add, range assign, range min, range max, range sum, starry sky tree.
//! - Needs: integers, or for sums also modular ones. The type must hold each value and sum, and
//!   what all additions come to, so do not add to a value of `MAX`. An empty range has the minimum
//!   `MAX` and the maximum `MIN`.
//! - Time: O(n) to build, and O(log n) a call.
//! - Memory: up to twelve values for each value.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{LazyTree, MinTree};
//!
//! let mut tree: MinTree<i64> = LazyTree::for_min([3, 1, 4, 1]);
//! tree.add(1.., 10);
//! tree.assign(2..=2, 7);
//! tree.set(0, 2);
//! assert_eq!((tree.fold(..), tree.fold(1..), tree.get(3)), (2, 7, 11));
//! ```

use super::bounded::Bounded;
use super::lazy_rules::Rules;
use super::lazy_tree::LazyTree;
use std::convert::TryFrom;
use std::marker::PhantomData;
use std::ops::{Add, Mul, RangeBounds};

pub use super::changes::{Change, Extremes, Sums};

/// What `LazyTree::for_sum` gives.
pub type SumTree<T> = LazyTree<Sums<T>>;
/// What `LazyTree::for_min` gives.
pub type MinTree<T> = LazyTree<Extremes<T, false>>;
/// What `LazyTree::for_max` gives.
pub type MaxTree<T> = LazyTree<Extremes<T, true>>;

impl<T: Copy + Default + Add<Output = T> + Mul<Output = T> + TryFrom<usize>> LazyTree<Sums<T>> {
    /// A tree whose folds are sums.
    pub fn for_sum(values: impl IntoIterator<Item = T>) -> Self {
        Self::with_rules(values, Sums(PhantomData))
    }
}

impl<T: Bounded + Add<Output = T>> LazyTree<Extremes<T, false>> {
    /// A tree whose folds are minima.
    pub fn for_min(values: impl IntoIterator<Item = T>) -> Self {
        Self::with_rules(values, Extremes(PhantomData))
    }
}

impl<T: Bounded + Add<Output = T>> LazyTree<Extremes<T, true>> {
    /// A tree whose folds are maxima.
    pub fn for_max(values: impl IntoIterator<Item = T>) -> Self {
        Self::with_rules(values, Extremes(PhantomData))
    }
}

impl<T: Clone, R: Rules<Update = Change<T>>> LazyTree<R> {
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
