//! A persistent segment tree: `clone` takes O(1), so every version can be kept and changed.
//!
//! It takes the operations of a `LazyTree`, or only a `combine`. `persistent_updates` has it
//! ready-made, and `linked_search` adds the searches.
//!
//! - Known as: persistent lazy segment tree, persistent array, versions.
//! - Needs: what `lazy_tree` does.
//! - Time: O(n) to build, and O(log n) a call.
//! - Memory: a node has a value, an update and 12 bytes. There are 2n to start with. After a clone,
//!   a `set` adds log n, and an `apply` up to 6 log n. They are freed with the last version.
//! - Proven on: yosupo-persistent-range-affine-range-sum.
//!
//! ```
//! use snippets::{PersistentTree, PersistentTreeOf};
//!
//! let multiply = |factor: i64, sum: i64, _len: usize| factor * sum;
//! let mut tree: PersistentTreeOf<i64, i64> =
//!     PersistentTree::new([3, 1, 4], 0, |a, b| a + b, 1, multiply, |first, then| first * then);
//! let old = tree.clone();
//! tree.apply(1.., 10);
//! tree.set(0, 2);
//! assert_eq!((old.fold(..), tree.fold(..)), (8, 52));
//! tree.copy_from(&old, 2..);
//! assert_eq!(tree.get(2), 4);
//! ```

use super::lazy_rules::{Closures, Rules};
use super::linked_nodes::Nodes;
use super::linked_tree::LinkedTree;
use super::plain_rules::Plain;
use std::fmt::{self, Debug};

/// One version of a sequence, whose values and updates follow the rules `R`.
pub type PersistentTree<R> = LinkedTree<R, false>;

/// One of values `T` and updates `U`, from closures that capture nothing.
pub type PersistentTreeOf<T, U> =
    PersistentTree<Closures<T, U, fn(T, T) -> T, fn(U, T, usize) -> T, fn(U, U) -> U>>;

/// What `PersistentTree::without_updates` gives.
pub type PersistentSegmentTree<T, F = fn(T, T) -> T> = PersistentTree<Plain<T, F>>;

impl<T: Clone, U: Clone, C, A, P> PersistentTree<Closures<T, U, C, A, P>>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    P: Fn(U, U) -> U,
{
    /// Takes `apply(update, fold, len)` and `compose(first, then)`, as `LazyTree::new` does.
    pub fn new(
        values: impl IntoIterator<Item = T>,
        identity: T,
        combine: C,
        no_update: U,
        apply: A,
        compose: P,
    ) -> Self {
        Self::with_rules(values, Closures { identity, combine, no_update, apply, compose })
    }
}

impl<T: Clone, F: Fn(T, T) -> T> PersistentSegmentTree<T, F> {
    /// A tree whose values change only by `set`, as in a `SegmentTree`.
    pub fn without_updates(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        Self::with_rules(values, Plain { identity, combine })
    }
}

impl<R: Rules> PersistentTree<R> {
    /// Starts from these values.
    pub fn with_rules(values: impl IntoIterator<Item = R::Value>, rules: R) -> Self {
        let values: Vec<R::Value> = values.into_iter().collect();
        let (len, mut nodes) = (values.len(), Nodes::new(rules));
        let root = nodes.build(&mut values.into_iter(), len);
        Self::from_root(root, len, nodes)
    }
}

// Other snippets do without the rest.

impl<T: Debug, R: Rules<Value = T>> Debug for PersistentTree<R> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len()).map(|at| self.get(at))).finish()
    }
}
