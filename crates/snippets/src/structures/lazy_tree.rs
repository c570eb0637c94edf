//! A segment tree that also updates whole ranges.
//!
//! For adding and assigning over sums, minima or maxima, `range_updates` has it ready-made.
//!
//! - Known as: lazy segment tree, lazy segtree, lazy propagation.
//! - Needs: an associative `combine`, and an `apply` that gives the same for a fold as for its parts.
//!   `compose` takes the earlier update first, where ac-library-rs takes it last. A search needs
//!   what that of `segment_tree` does.
//! - Time: O(n) to build, and O(log n) a call.
//! - Memory: up to four values and four updates for each value.
//! - Proven on: yosupo-range-affine-range-sum.
//!
//! ```
//! use snippets::{LazyTree, LazyTreeOf};
//!
//! let multiply = |factor: i64, sum: i64, _len: usize| factor * sum;
//! // The earlier update comes first. In ac-library-rs's `composition`, it comes last.
//! let compose = |first: i64, then: i64| first * then;
//! // With its type written out like this, it can be passed to a function.
//! let mut tree: LazyTreeOf<i64, i64> =
//!     LazyTree::new([3, 1, 4], 0, |a, b| a + b, 1, multiply, compose);
//! tree.apply(1.., 10);
//! assert_eq!(tree.fold(..2), 13);
//! ```

use super::blocks::{cover, Reach};
use super::bounds::{check_index, indices};
use super::lazy_rules::Closures;
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

pub use super::lazy_rules::Rules;

#[derive(Clone)]
struct Node<T, U> {
    fold: T,
    /// The update that its fold has had, and its children have not.
    pending: U,
}

/// A perfect binary tree of folds, numbered as in `blocks`.
#[derive(Clone)]
pub struct LazyTree<R: Rules> {
    len: usize,
    leaves: usize,
    /// Node 0 holds the identity.
    nodes: Vec<Node<R::Value, R::Update>>,
    rules: R,
}

/// A tree of values `T` and updates `U`, from closures that capture nothing.
pub type LazyTreeOf<T, U> =
    LazyTree<Closures<T, U, fn(T, T) -> T, fn(U, T, usize) -> T, fn(U, U) -> U>>;

impl<T: Clone, U: Clone, C, A, P> LazyTree<Closures<T, U, C, A, P>>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    P: Fn(U, U) -> U,
{
    /// Takes `apply(update, fold, len)`, and `compose(first, then)`: ac-library-rs's is reversed.
    ///
    /// `combine(left, right)` joins two folds, and `no_update` is the update that changes nothing.
    pub fn new(
        values: impl IntoIterator<Item = T>,
        identity: T,
        combine: C,
        no_update: U,
        apply: A,
        compose: P,
    ) -> Self {
        let rules = Closures { identity, combine, no_update, apply, compose };
        Self::with_rules(values, rules)
    }
}

impl<R: Rules> LazyTree<R> {
    /// Starts from these values.
    pub fn with_rules(values: impl IntoIterator<Item = R::Value>, rules: R) -> Self {
        let values: Vec<R::Value> = values.into_iter().collect();
        let len = values.len();
        let leaves = len.next_power_of_two();
        let mut nodes =
            vec![Node { fold: rules.identity(), pending: rules.no_update() }; 2 * leaves];
        for (leaf, value) in nodes[leaves..].iter_mut().zip(values) {
            leaf.fold = value;
        }
        let mut tree = Self { len, leaves, nodes, rules };
        (1..leaves).rev().for_each(|node| tree.refresh(node));
        tree
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.len
    }

    /// One value.
    #[track_caller]
    pub fn get(&self, at: usize) -> R::Value {
        check_index(at, self.len);
        self.fold(at..=at)
    }

    /// Replaces one value.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: R::Value) {
        check_index(at, self.len);
        let leaf = self.leaves + at;
        self.push_across([leaf, leaf + 1]);
        self.nodes[leaf].fold = value;
        self.refresh_across([leaf, leaf + 1]);
    }

    /// Updates each value of a range.
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, update: R::Update) {
        let range = indices(range, self.len);
        let ends = [self.leaves + range.start, self.leaves + range.end];
        self.push_across(ends);
        let (firsts, lasts) = cover(range, self.leaves);
        firsts.chain(lasts).for_each(|(node, level)| self.update_node(node, level, update.clone()));
        self.refresh_across(ends);
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> R::Value {
        let range = indices(range, self.len);
        let (start, end) = (self.leaves + range.start, self.leaves + range.end);
        if range.is_empty() {
            return self.fold_of(0);
        }
        if range.len() == self.leaves {
            return self.fold_of(1);
        }
        // Each side takes what is pending above it on the way up, so nothing is pushed down.
        let (mut left, mut left_len) = (self.rules.identity(), 0);
        let (mut right, mut right_len) = (self.rules.identity(), 0);
        let (mut low, mut high) = (start, end);
        for level in 0..self.leaves.ilog2() {
            // A side with no block here takes node 0, which costs less than a branch at random.
            let takes_low = (low < high) & (low % 2 == 1);
            let takes_high = (low < high) & (high % 2 == 1);
            left = self.rules.combine(left, self.fold_of(if takes_low { low } else { 0 }));
            right = self.rules.combine(self.fold_of(if takes_high { high - 1 } else { 0 }), right);
            left_len += usize::from(takes_low) << level;
            right_len += usize::from(takes_high) << level;
            left = self.with_pending(start >> (level + 1), left, left_len);
            right = self.with_pending((end - 1) >> (level + 1), right, right_len);
            (low, high) = ((low + 1) / 2, high / 2);
        }
        self.rules.combine(left, right)
    }

    /// The greatest `end` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn max_right(&mut self, start: usize, holds: impl FnMut(R::Value) -> bool) -> usize {
        self.push_across([self.leaves + indices(start.., self.len).start]);
        let reach = Reach { leaves: self.leaves, identity: self.rules.identity(), holds };
        let end = reach.right(start, |folded, node, level| {
            self.push(node, level);
            self.rules.combine(folded, self.fold_of(node))
        });
        end.min(self.len)
    }

    /// The least `start` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn min_left(&mut self, end: usize, holds: impl FnMut(R::Value) -> bool) -> usize {
        self.push_across([self.leaves + indices(..end, self.len).end]);
        let reach = Reach { leaves: self.leaves, identity: self.rules.identity(), holds };
        reach.left(end, |folded, node, level| {
            self.push(node, level);
            self.rules.combine(self.fold_of(node), folded)
        })
    }

    fn fold_of(&self, node: usize) -> R::Value {
        self.nodes[node].fold.clone()
    }

    fn with_pending(&self, node: usize, folded: R::Value, len: usize) -> R::Value {
        match len {
            0 => folded,
            _ => self.rules.apply(self.nodes[node].pending.clone(), folded, len),
        }
    }

    #[inline]
    fn update_node(&mut self, node: usize, level: u32, update: R::Update) {
        let Node { fold, pending } = &mut self.nodes[node];
        *fold = self.rules.apply(update.clone(), fold.clone(), 1 << level);
        if level > 0 {
            *pending = self.rules.compose(pending.clone(), update);
        }
    }

    #[inline]
    fn push(&mut self, node: usize, level: u32) {
        if level > 0 {
            let update = std::mem::replace(&mut self.nodes[node].pending, self.rules.no_update());
            self.update_node(2 * node, level - 1, update.clone());
            self.update_node(2 * node + 1, level - 1, update);
        }
    }

    fn refresh(&mut self, node: usize) {
        self.nodes[node].fold =
            self.rules.combine(self.fold_of(2 * node), self.fold_of(2 * node + 1));
    }

    /// Pushes, from the root down, each node that holds both one of these leaves and the one before.
    fn push_across<const N: usize>(&mut self, leaves: [usize; N]) {
        for level in (1..self.leaves.ilog2() + 1).rev() {
            for leaf in leaves {
                if leaf.trailing_zeros() < level {
                    self.push(leaf >> level, level);
                }
            }
        }
    }

    /// Refreshes the same nodes, from below.
    fn refresh_across(&mut self, leaves: [usize; 2]) {
        for level in 1..self.leaves.ilog2() + 1 {
            for leaf in leaves {
                if leaf.trailing_zeros() < level {
                    self.refresh(leaf >> level);
                }
            }
        }
    }
}

// Other snippets do without the rest.

impl<T: Debug, R: Rules<Value = T>> Debug for LazyTree<R> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len).map(|at| self.get(at))).finish()
    }
}
