//! A lazy segment tree over a huge range, which starts with one value everywhere.
//!
//! It takes the operations of a `LazyTree`, and is persistent too: `clone` takes O(1).
//! `sparse_updates` has it ready-made, and `linked_search` adds the searches. If only single values
//! change, `sparse_segment_tree` needs far less memory.
//!
//! - Known as: dynamic lazy segment tree, implicit segment tree.
//! - Needs: what `lazy_tree` does. The fold of all values must fit its type.
//! - Time: O(log² n) to build, and O(log n) a call.
//! - Memory: a node has a value, an update and 12 bytes. An `apply` adds up to 4 log n nodes.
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

use super::lazy_rules::{Closures, Rules};
use super::linked_nodes::Nodes;
use super::linked_tree::LinkedTree;
use std::fmt::{self, Debug};

/// A long sequence whose values and updates follow the rules `R`.
pub type SparseTree<R> = LinkedTree<R, true>;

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
        let mut nodes = Nodes::new(rules);
        let root = nodes.fill(&value, len);
        nodes.freeze();
        Self::from_root(root, len, nodes)
    }
}

// Other snippets do without the rest.

/// Its runs of equal values, each under its range.
impl<T: Debug + PartialEq, R: Rules<Value = T>> Debug for SparseTree<R> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut starts = self.nodes.borrow().block_starts(self.root);
        starts.dedup_by_key(|&mut start| self.get(start));
        let ends = starts.iter().skip(1).copied().chain([self.len()]);
        let runs = starts.iter().zip(ends).map(|(&start, end)| (start..end, self.get(start)));
        formatter.debug_map().entries(runs).finish()
    }
}
