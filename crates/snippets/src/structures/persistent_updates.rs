//! Ready-made persistent trees: add to a range or assign it, and ask for its sum, minimum or maximum.
//!
//! - Known as: range add with versions.
//! - Needs: what `range_updates` does.
//! - Time: O(n) to build, and O(log n) a call.
//! - Memory: for `i64`, a node has 32 bytes. After a clone, a change to a random range of 10⁵
//!   values adds about 1,800 bytes.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{PersistentSumTree, PersistentTree};
//!
//! let mut tree: PersistentSumTree<i64> = PersistentTree::for_sum([3, 1, 4, 1]);
//! let old = tree.clone();
//! tree.add(1.., 10);
//! tree.assign(..2, 5);
//! tree.set(3, 0);
//! assert_eq!((old.fold(..), tree.fold(..), tree.get(2)), (9, 24, 14));
//! tree.copy_from(&old, 1..);
//! assert_eq!(tree.fold(..), 11);
//! ```

use super::bounded::Bounded;
use super::changes::{Change, Extremes, Sums};
use super::lazy_rules::Rules;
use super::persistent_tree::PersistentTree;
use std::convert::TryFrom;
use std::marker::PhantomData;
use std::ops::{Add, Mul, RangeBounds};

/// What `PersistentTree::for_sum` gives.
pub type PersistentSumTree<T> = PersistentTree<Sums<T>>;
/// What `PersistentTree::for_min` gives.
pub type PersistentMinTree<T> = PersistentTree<Extremes<T, false>>;
/// What `PersistentTree::for_max` gives.
pub type PersistentMaxTree<T> = PersistentTree<Extremes<T, true>>;

impl<T: Copy + Default + Add<Output = T> + Mul<Output = T> + TryFrom<usize>>
    PersistentTree<Sums<T>>
{
    /// A tree whose folds are sums.
    pub fn for_sum(values: impl IntoIterator<Item = T>) -> Self {
        Self::with_rules(values, Sums(PhantomData))
    }
}

impl<T: Bounded + Add<Output = T>> PersistentTree<Extremes<T, false>> {
    /// A tree whose folds are minima.
    pub fn for_min(values: impl IntoIterator<Item = T>) -> Self {
        Self::with_rules(values, Extremes(PhantomData))
    }
}

impl<T: Bounded + Add<Output = T>> PersistentTree<Extremes<T, true>> {
    /// A tree whose folds are maxima.
    pub fn for_max(values: impl IntoIterator<Item = T>) -> Self {
        Self::with_rules(values, Extremes(PhantomData))
    }
}

impl<T: Clone, R: Rules<Update = Change<T>>> PersistentTree<R> {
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
