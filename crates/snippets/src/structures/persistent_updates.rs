//! Ready-made persistent trees: add to a range or assign it, and ask for its sum, minimum or maximum.
//!
//! - Known as: range add with versions.
//! - Needs: what `range_updates` does.
//! - Time: O(n) to build, and O(log n) a call.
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
//! ```

use super::bounded::Bounded;
use super::changes::{Extremes, Sums};
use super::persistent_tree::PersistentTree;
use std::convert::TryFrom;
use std::marker::PhantomData;
use std::ops::{Add, Mul};

/// What `PersistentTree::for_sum` gives.
pub type PersistentSumTree<T> = PersistentTree<Sums<T>>;
/// What `PersistentTree::for_min` gives.
pub type PersistentMinTree<T> = PersistentTree<Extremes<T, false>>;
/// What `PersistentTree::for_max` gives.
pub type PersistentMaxTree<T> = PersistentTree<Extremes<T, true>>;

impl<T: Copy + Default + Add<Output = T> + Mul<Output = T> + TryFrom<usize>> PersistentSumTree<T> {
    /// A tree whose folds are sums.
    pub fn for_sum(values: impl IntoIterator<Item = T>) -> Self {
        Self::with_rules(values, Sums(PhantomData))
    }
}

impl<T: Bounded + Add<Output = T>> PersistentMinTree<T> {
    /// A tree whose folds are minima.
    pub fn for_min(values: impl IntoIterator<Item = T>) -> Self {
        Self::with_rules(values, Extremes(PhantomData))
    }
}

impl<T: Bounded + Add<Output = T>> PersistentMaxTree<T> {
    /// A tree whose folds are maxima.
    pub fn for_max(values: impl IntoIterator<Item = T>) -> Self {
        Self::with_rules(values, Extremes(PhantomData))
    }
}
