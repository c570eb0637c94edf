//! A lazy segment tree over a huge range, which starts with one value everywhere.
//!
//! It takes the operations of a `LazyTree`, and keeps only the runs of equal values that changes
//! have made. `sparse_updates` has it ready-made, and `sparse_search` adds the searches. If only
//! single values change, `sparse_segment_tree` is faster.
//!
//! - Known as: dynamic lazy segment tree, sparse lazy segtree, implicit segment tree.
//! - Needs: what `lazy_tree` does. The fold of all values must fit its type.
//! - Time: O(log n) to build, and for each call.
//! - Memory: a change adds up to four nodes, each of a value, an update and about 24 bytes.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{SparseTree, SparseTreeOf};
//!
//! let multiply = |factor: i64, sum: i64, _len: usize| factor * sum;
//! let mut ones: SparseTreeOf<i64, i64> =
//!     SparseTree::new(1 << 40, 1, 0, |a, b| a + b, 1, multiply, |first, then| first * then);
//! ones.apply(5.., 10);
//! ones.set(0, 2);
//! assert_eq!((ones.fold(..1_000_000_005), ones.get(7)), (10_000_000_006, 10));
//! ```

use super::bounds::{check_index, indices};
use super::lazy_rules::{Closures, Rules};
use super::sparse_nodes::Runs;
use super::subtree::Subtree;
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// A long sequence whose values and updates follow the rules `R`.
#[derive(Clone)]
pub struct SparseTree<R: Rules> {
    pub(super) root: Subtree,
    pub(super) runs: Runs<R>,
}

/// One of values `T` and updates `U`, from closures that capture nothing.
pub type SparseTreeOf<T, U> =
    SparseTree<Closures<T, U, fn(T, T) -> T, fn(U, T, usize) -> T, fn(U, U) -> U>>;

impl<T: Clone, U: Clone, C, A, P> SparseTree<Closures<T, U, C, A, P>>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    P: Fn(U, U) -> U,
{
    /// Starts from `len` copies of `value`, and takes the rest as `LazyTree::new` does.
    pub fn new(
        len: usize,
        value: T,
        identity: T,
        combine: C,
        no_update: U,
        apply: A,
        compose: P,
    ) -> Self {
        Self::with_rules(len, value, Closures { identity, combine, no_update, apply, compose })
    }
}

impl<R: Rules> SparseTree<R> {
    /// Starts from `len` copies of `value`.
    pub fn with_rules(len: usize, value: R::Value, rules: R) -> Self {
        Self { root: Subtree { node: 0, start: 0, end: len }, runs: Runs::new(len, value, rules) }
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.root.len()
    }

    /// One value.
    #[track_caller]
    pub fn get(&self, at: usize) -> R::Value {
        check_index(at, self.len());
        self.fold(at..=at)
    }

    /// Replaces one value.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: R::Value) {
        check_index(at, self.len());
        let change = |runs: &mut Runs<R>, leaf| runs.set_leaf(leaf, value.clone());
        self.root.node = self.runs.edit(self.root, &(at..at + 1), &change);
    }

    /// Updates each value of a range.
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, update: R::Update) {
        let change = |runs: &mut Runs<R>, block| runs.update(block, update.clone());
        self.root.node = self.runs.edit(self.root, &indices(range, self.len()), &change);
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> R::Value {
        self.runs.fold(self.root, &indices(range, self.len()))
    }
}

/// Its runs of equal values, each under its range.
impl<T: Debug + PartialEq, R: Rules<Value = T>> Debug for SparseTree<R> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut starts = self.runs.cuts();
        if self.len() > 0 {
            starts.insert(0, 0);
        }
        starts.dedup_by_key(|&mut start| self.get(start));
        let ends = starts.iter().skip(1).copied().chain([self.len()]);
        let runs = starts.iter().zip(ends).map(|(&start, end)| (start..end, self.get(start)));
        formatter.debug_map().entries(runs).finish()
    }
}
