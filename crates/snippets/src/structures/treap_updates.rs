//! Ready-made lazy treaps: add to a range or assign it, and ask for its sum, minimum or maximum.
//!
//! - Known as: treap with range add.
//! - Needs: what `range_updates` does.
//! - Time: O(n) to build, and O(log n) a call.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{LazyTreap, MinTreap};
//!
//! let mut sequence: MinTreap<i64> = LazyTreap::for_min([3, 1, 4, 1]);
//! sequence.add(1.., 10);
//! sequence.insert(2, 7);
//! sequence.reverse(..3);
//! assert_eq!((sequence.remove(2), sequence.fold(..)), (3, 7));
//! let mut last = sequence.split_off(2);
//! last.append(&mut sequence);
//! last.set(0, 2);
//! assert_eq!(last.to_vec(), [2, 11, 7, 11]);
//! ```

use super::bounded::Bounded;
use super::changes::{Change, Extremes, Sums};
use super::lazy_rules::Rules;
use super::lazy_treap::LazyTreap;
use std::convert::TryFrom;
use std::marker::PhantomData;
use std::ops::{Add, Mul, RangeBounds};

/// What `LazyTreap::for_sum` gives.
pub type SumTreap<T> = LazyTreap<Sums<T>>;
/// What `LazyTreap::for_min` gives.
pub type MinTreap<T> = LazyTreap<Extremes<T, false>>;
/// What `LazyTreap::for_max` gives.
pub type MaxTreap<T> = LazyTreap<Extremes<T, true>>;

impl<T: Copy + Default + Add<Output = T> + Mul<Output = T> + TryFrom<usize>> LazyTreap<Sums<T>> {
    /// A sequence whose folds are sums.
    pub fn for_sum(values: impl IntoIterator<Item = T>) -> Self {
        Self::with_rules(values, Sums(PhantomData))
    }
}

impl<T: Bounded + Add<Output = T>> LazyTreap<Extremes<T, false>> {
    /// A sequence whose folds are minima.
    pub fn for_min(values: impl IntoIterator<Item = T>) -> Self {
        Self::with_rules(values, Extremes(PhantomData))
    }
}

impl<T: Bounded + Add<Output = T>> LazyTreap<Extremes<T, true>> {
    /// A sequence whose folds are maxima.
    pub fn for_max(values: impl IntoIterator<Item = T>) -> Self {
        Self::with_rules(values, Extremes(PhantomData))
    }
}

impl<T: Clone, R: Rules<Update = Change<T>>> LazyTreap<R> {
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
