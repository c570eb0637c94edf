//! A persistent segment tree: `clone` takes O(1), so every version can be kept and changed.
//!
//! It takes the operations of a `LazyTree`, or only a `combine`. `persistent_updates` has it
//! ready-made, and `persistent_search` adds the searches.
//!
//! - Known as: persistent segment tree, persistent segtree, PST, persistent lazy segment tree,
//!   persistent array, versions.
//! - Needs: what `lazy_tree` does. Even `get` needs a true identity, so a persistent array takes
//!   any real `combine`, such as the maximum.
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

use super::bounds::{check_index, indices};
use super::lazy_rules::{Closures, Rules};
use super::persistent_nodes::Nodes;
use super::plain_rules::Plain;
use super::subtree::Subtree;
use std::cell::RefCell;
use std::fmt::{self, Debug};
use std::ops::RangeBounds;
use std::rc::Rc;

/// One version of a sequence, whose values and updates follow the rules `R`.
pub struct PersistentTree<R: Rules> {
    pub(super) root: Subtree,
    pub(super) nodes: Rc<RefCell<Nodes<R>>>,
}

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
        let root = Subtree { node: nodes.build(&mut values.into_iter(), len), start: 0, end: len };
        Self { root, nodes: Rc::new(RefCell::new(nodes)) }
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
        self.edit(at..=at, |nodes, leaf| nodes.assigned(leaf, value.clone()));
    }

    /// Updates each value of a range.
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, update: R::Update) {
        self.edit(range, |nodes, block| nodes.updated(block, update.clone()));
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> R::Value {
        self.nodes.borrow().fold(self.root, &indices(range, self.len()))
    }

    /// Gives a range the values that it has in another version of this tree.
    #[track_caller]
    pub fn copy_from(&mut self, source: &Self, range: impl RangeBounds<usize>) {
        self.check_version(source);
        let range = indices(range, self.len());
        let mut nodes = self.nodes.borrow_mut();
        nodes.freeze();
        self.root.node = nodes.graft(self.root, source.root, &range);
    }

    #[track_caller]
    pub(super) fn check_version(&self, other: &Self) {
        assert!(Rc::ptr_eq(&self.nodes, &other.nodes), "these are not versions of the same tree");
    }

    #[track_caller]
    fn edit<C>(&mut self, range: impl RangeBounds<usize>, mut change: C)
    where
        C: FnMut(&mut Nodes<R>, Subtree) -> u32,
    {
        let range = indices(range, self.len());
        self.root.node = self.nodes.borrow_mut().edit(self.root, &range, &mut change);
    }
}

/// It takes O(1), and later changes to either tree leave the other as it is.
impl<R: Rules> Clone for PersistentTree<R> {
    fn clone(&self) -> Self {
        self.nodes.borrow().freeze();
        Self { root: self.root, nodes: Rc::clone(&self.nodes) }
    }
}

impl<T: Debug, R: Rules<Value = T>> Debug for PersistentTree<R> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len()).map(|at| self.get(at))).finish()
    }
}
