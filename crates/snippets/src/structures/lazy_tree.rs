//! A segment tree that also updates whole ranges.
//!
//! For adding and assigning over sums, minima or maxima, `range_updates` has it ready-made.
//!
//! - Known as: lazy segment tree, lazy segtree, lazy propagation.
//! - Needs: what `lazy_rules` says. A search needs what that of `segment_tree` does.
//! - Time: O(n) to build, and O(log n) a call.
//! - Proven on: yosupo-range-affine-range-sum.
//!
//! ```
//! let multiply = |factor: i64, sum: i64, _len: usize| factor * sum;
//! let compose = |first: i64, then: i64| first * then;
//! let mut tree = snippets::LazyTree::new([3, 1, 4], 0, |a, b| a + b, 1, multiply, compose);
//! tree.apply(1.., 10);
//! assert_eq!(tree.fold(..2), 13);
//! ```

use super::blocks::{cover, Reach};
use super::bounds::{check_index, indices};
use super::lazy_rules::{Closures, Rules};
use std::ops::RangeBounds;

/// A perfect binary tree of folds, numbered as in `blocks`.
#[derive(Clone)]
pub struct LazyTree<R: Rules> {
    len: usize,
    leaves: usize,
    /// Node 0 holds the identity.
    folds: Vec<R::Value>,
    /// For each inner node, the update that its fold has had, and its children have not.
    pending: Vec<R::Update>,
    rules: R,
}

impl<T: Clone, U: Clone, C, A, P> LazyTree<Closures<T, U, C, A, P>>
where
    C: Fn(T, T) -> T,
    A: Fn(U, T, usize) -> T,
    P: Fn(U, U) -> U,
{
    /// The closures are `combine(left, right)`, `apply(update, fold, len)` and
    /// `compose(first, then)`. `no_update` is the update that changes nothing.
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
        let mut folds = vec![rules.identity(); 2 * leaves];
        folds[leaves..leaves + len].clone_from_slice(&values);
        let pending = vec![rules.no_update(); leaves];
        let mut tree = Self { len, leaves, folds, pending, rules };
        (1..leaves).rev().for_each(|node| tree.refresh(node));
        tree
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
        self.push_across(leaf);
        self.push_across(leaf + 1);
        self.folds[leaf] = value;
        self.refresh_across(leaf);
        self.refresh_across(leaf + 1);
    }

    /// Updates each value of a range.
    #[track_caller]
    pub fn apply(&mut self, range: impl RangeBounds<usize>, update: R::Update) {
        let range = indices(range, self.len);
        let (start, end) = (self.leaves + range.start, self.leaves + range.end);
        self.push_across(start);
        self.push_across(end);
        let (firsts, lasts) = cover(range, self.leaves);
        firsts.chain(lasts).for_each(|(node, level)| self.update_node(node, level, update.clone()));
        self.refresh_across(start);
        self.refresh_across(end);
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> R::Value {
        let range = indices(range, self.len);
        let (start, end) = (self.leaves + range.start, self.leaves + range.end);
        if range.is_empty() {
            return self.node(0);
        }
        if range.len() == self.leaves {
            return self.node(1);
        }
        // Each side takes what is pending above it on the way up, so nothing is pushed down.
        let (mut left, mut left_len) = (self.rules.identity(), 0);
        let (mut right, mut right_len) = (self.rules.identity(), 0);
        let (mut low, mut high) = (start, end);
        for level in 0..self.leaves.ilog2() {
            // A side with no block here takes node 0, which costs less than a branch at random.
            let takes_low = (low < high) & (low % 2 == 1);
            let takes_high = (low < high) & (high % 2 == 1);
            left = self.rules.combine(left, self.node(if takes_low { low } else { 0 }));
            right = self.rules.combine(self.node(if takes_high { high - 1 } else { 0 }), right);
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
        self.push_across(self.leaves + indices(start.., self.len).start);
        let reach = Reach { leaves: self.leaves, identity: self.rules.identity(), holds };
        let end = reach.right(start, |folded, node, level| {
            self.push(node, level);
            self.rules.combine(folded, self.node(node))
        });
        end.min(self.len)
    }

    /// The least `start` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn min_left(&mut self, end: usize, holds: impl FnMut(R::Value) -> bool) -> usize {
        self.push_across(self.leaves + indices(..end, self.len).end);
        let reach = Reach { leaves: self.leaves, identity: self.rules.identity(), holds };
        reach.left(end, |folded, node, level| {
            self.push(node, level);
            self.rules.combine(self.node(node), folded)
        })
    }

    fn node(&self, node: usize) -> R::Value {
        self.folds[node].clone()
    }

    fn with_pending(&self, node: usize, folded: R::Value, len: usize) -> R::Value {
        match self.pending.get(node) {
            Some(update) if len > 0 => self.rules.apply(update.clone(), folded, len),
            _ => folded,
        }
    }

    #[inline]
    fn update_node(&mut self, node: usize, level: u32, update: R::Update) {
        self.folds[node] = self.rules.apply(update.clone(), self.node(node), 1 << level);
        if let Some(pending) = self.pending.get_mut(node) {
            *pending = self.rules.compose(pending.clone(), update);
        }
    }

    #[inline]
    fn push(&mut self, node: usize, level: u32) {
        if let Some(pending) = self.pending.get_mut(node) {
            let update = std::mem::replace(pending, self.rules.no_update());
            self.update_node(2 * node, level - 1, update.clone());
            self.update_node(2 * node + 1, level - 1, update);
        }
    }

    fn refresh(&mut self, node: usize) {
        self.folds[node] = self.rules.combine(self.node(2 * node), self.node(2 * node + 1));
    }

    /// Pushes the nodes that hold both this leaf and the one before it, from the root down.
    fn push_across(&mut self, leaf: usize) {
        for level in (leaf.trailing_zeros() + 1..self.leaves.ilog2() + 1).rev() {
            self.push(leaf >> level, level);
        }
    }

    /// Refreshes the same nodes, from below.
    fn refresh_across(&mut self, leaf: usize) {
        for level in leaf.trailing_zeros() + 1..self.leaves.ilog2() + 1 {
            self.refresh(leaf >> level);
        }
    }
}
