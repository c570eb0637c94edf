//! The methods that the persistent and the sparse tree share, which are those of a `LazyTree`.
//!
//! - Known as: pointer segment tree.
//! - Needs: what `lazy_tree` does.
//! - Time: O(1) for `clone`, and O(log n) for the rest.
//! - Proven on: yosupo-persistent-range-affine-range-sum.
//!
//! ```
//! let mut tree = snippets::PersistentTree::for_sum([3, 1, 4]);
//! let old = tree.clone();
//! tree.add(.., 10);
//! tree.copy_from(&old, 1..);
//! assert_eq!(tree.fold(..), 18);
//! ```

use super::bounds::{check_index, indices};
use super::changes::Change;
use super::lazy_rules::Rules;
use super::linked_nodes::{Nodes, Tree};
use std::cell::RefCell;
use std::ops::RangeBounds;
use std::rc::Rc;

/// What `PersistentTree` and `SparseTree` both are: one root among nodes that its clones share.
pub struct LinkedTree<R: Rules, const IS_SPARSE: bool> {
    pub(super) root: Tree,
    pub(super) nodes: Rc<RefCell<Nodes<R>>>,
}

impl<R: Rules, const IS_SPARSE: bool> LinkedTree<R, IS_SPARSE> {
    pub(super) fn from_root(node: u32, len: usize, nodes: Nodes<R>) -> Self {
        Self { root: Tree { node, start: 0, end: len }, nodes: Rc::new(RefCell::new(nodes)) }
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
        assert!(Rc::ptr_eq(&self.nodes, &other.nodes), "the trees are no clones of one tree");
    }

    #[track_caller]
    fn edit<C>(&mut self, range: impl RangeBounds<usize>, mut change: C)
    where
        C: FnMut(&mut Nodes<R>, Tree) -> u32,
    {
        let range = indices(range, self.len());
        self.root.node = self.nodes.borrow_mut().edit(self.root, &range, &mut change);
    }
}

impl<T: Clone, R: Rules<Update = Change<T>>, const IS_SPARSE: bool> LinkedTree<R, IS_SPARSE> {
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

/// It takes O(1), and later changes to either tree leave the other as it is.
impl<R: Rules, const IS_SPARSE: bool> Clone for LinkedTree<R, IS_SPARSE> {
    fn clone(&self) -> Self {
        self.nodes.borrow_mut().freeze();
        Self { root: self.root, nodes: Rc::clone(&self.nodes) }
    }
}
