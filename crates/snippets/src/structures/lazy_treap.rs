//! A treap that also updates whole ranges, with the operations of a `LazyTree`.
//!
//! The methods of `treap` and `treap_search` work on it too. For adding and assigning,
//! `treap_updates` has it ready-made.
//!
//! - Known as: lazy implicit treap, dynamic sequence, splay tree.
//! - Needs: what `lazy_tree` and `treap` do.
//! - Time: O(n) to build, and O(log n) a call.
//! - Memory: five values, two updates and about 40 bytes for each value.
//! - Proven on: yosupo-dynamic-sequence-range-affine-range-sum.
//!
//! ```
//! use snippets::{LazyTreap, LazyTreapOf};
//!
//! let multiply = |factor: i64, sum: i64, _len: usize| factor * sum;
//! let mut sequence: LazyTreapOf<i64, i64> =
//!     LazyTreap::new([3, 1, 4], 0, |a, b| a + b, 1, multiply, |first, then| first * then);
//! sequence.apply(1.., 10);
//! sequence.insert(0, 2);
//! sequence.reverse(..3);
//! assert_eq!((sequence.remove(0), sequence.fold(1..)), (10, 42));
//! let mut last = sequence.split_off(2);
//! last.append(&mut sequence);
//! last.rotate_left(.., 1);
//! last.set(0, 7);
//! assert_eq!(last.to_vec(), [7, 2, 40]);
//! ```

use super::bounds::indices;
use super::lazy_rules::{Closures, Rules};
use super::treap::Rope;
use super::treap_nodes::{parts_beside, Tree};
use std::ops::{Range, RangeBounds};

/// A sequence whose values and updates follow the rules `R`.
pub type LazyTreap<R> = Rope<R, true>;

/// One of values `T` and updates `U`, from closures that capture nothing.
pub type LazyTreapOf<T, U> =
    LazyTreap<Closures<T, U, fn(T, T) -> T, fn(U, T, usize) -> T, fn(U, U) -> U>>;

impl<T: Clone, U: Clone, C, A, P> LazyTreap<Closures<T, U, C, A, P>>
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

impl<R: Rules> LazyTreap<R> {
    /// Updates each value of a range.
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, update: R::Update) {
        let range = indices(range, self.len());
        apply_within(&mut self.root, range, &update, &self.rules);
    }
}

fn apply_within<R: Rules>(tree: &mut Tree<R>, range: Range<usize>, update: &R::Update, rules: &R) {
    if range.is_empty() {
        return;
    }
    if range.len() == tree.len() {
        return tree.update(update.clone(), rules);
    }
    let mut node = tree.take_root(rules);
    let [left, right] = &mut node.children;
    if range.contains(&left.len()) {
        node.value = rules.apply(update.clone(), node.value.clone(), 1);
    }
    let [in_left, in_right] = parts_beside(left.len(), &range);
    apply_within(left, in_left, update, rules);
    apply_within(right, in_right, update, rules);
    *tree = Tree::with_root(node, rules);
}
