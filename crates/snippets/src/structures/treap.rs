//! An implicit treap: a sequence that inserts, removes, reverses, splits and joins, and folds ranges.
//!
//! To update whole ranges as well, take `lazy_treap`. To search by folds, add `treap_search`.
//!
//! - Known as: balanced binary search tree, implicit treap, FHQ, rope, range reverse, split and
//!   merge.
//! - Needs: an associative `combine`, which need not commute, its identity, and fewer than 2³² values.
//! - Time: O(n) to build, and O(log n) a call.
//! - Memory: five values and about 40 bytes for each value.
//! - Proven on: yosupo-range-reverse-range-sum.
//!
//! ```
//! use snippets::Treap;
//!
//! // With its type written out like this, it can be passed to a function.
//! let mut sequence: Treap<i64> = Treap::new([1, 2, 3, 4], 0, |a, b| a + b);
//! sequence.reverse(1..);
//! sequence.insert(0, 9);
//! assert_eq!((sequence.fold(..3), sequence.to_vec()), (14, vec![9, 1, 4, 3, 2]));
//! let mut last = sequence.split_off(3);
//! last.append(&mut sequence);
//! assert_eq!(last.to_vec(), [3, 2, 9, 1, 4]);
//! ```

use super::bounds::{check_index, indices};
use super::lazy_rules::Rules;
use super::plain_rules::Plain;
use super::treap_nodes::{Dice, Tree};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// What `Treap` and `LazyTreap` both are: a binary tree whose nodes, in order, are the sequence.
#[derive(Clone)]
pub struct Rope<R: Rules, const IS_LAZY: bool> {
    pub(super) root: Tree<R>,
    dice: Dice,
    pub(super) rules: R,
}

/// A sequence of values `T`. `Treap<T>` takes a closure that captures nothing.
pub type Treap<T, F = fn(T, T) -> T> = Rope<Plain<T, F>, false>;

impl<T: Clone, F: Fn(T, T) -> T> Treap<T, F> {
    /// Starts from these values.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        Self::with_rules(values, Plain { identity, combine })
    }
}

impl<R: Rules, const IS_LAZY: bool> Rope<R, IS_LAZY> {
    /// Starts from these values, with a type of `Rules` in place of closures.
    pub fn with_rules(values: impl IntoIterator<Item = R::Value>, rules: R) -> Self {
        let values: Vec<R::Value> = values.into_iter().collect();
        let len = values.len();
        Self { root: Tree::of(&mut values.into_iter(), len, &rules), dice: Dice::new(), rules }
    }

    /// Puts a value before the one at `at`, or at the end.
    #[track_caller]
    pub fn insert(&mut self, at: usize, value: R::Value) {
        self.check_place(at);
        self.root.insert(at, value, &mut self.dice, &self.rules);
    }

    /// Takes a value out.
    #[track_caller]
    pub fn remove(&mut self, at: usize) -> R::Value {
        check_index(at, self.len());
        self.root.remove(at, &mut self.dice, &self.rules)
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
        self.remove(at);
        self.insert(at, value);
    }

    /// Reverses a range.
    #[track_caller]
    pub fn reverse(&mut self, range: impl RangeBounds<usize>) {
        self.edit(range, |part, _, _| part.reverse());
    }

    /// Moves the first `count` values of a range to its end.
    #[track_caller]
    pub fn rotate_left(&mut self, range: impl RangeBounds<usize>, count: usize) {
        let range = indices(range, self.len());
        assert!(count <= range.len(), "a range of {} cannot rotate by {}", range.len(), count);
        self.edit(range, |part, dice, rules| {
            let mut rest = part.split_off(count, rules);
            rest.append(part, dice, rules);
            *part = rest;
        });
    }

    /// Splits it in two: it keeps the values before `at`, and gives the rest.
    #[track_caller]
    pub fn split_off(&mut self, at: usize) -> Self
    where
        R: Clone,
    {
        self.check_place(at);
        let rest = self.root.split_off(at, &self.rules);
        Self { root: rest, dice: Dice::new(), rules: self.rules.clone() }
    }

    /// Merges two into one: it moves all values of `other` to its own end.
    pub fn append(&mut self, other: &mut Self) {
        self.root.append(&mut other.root, &mut self.dice, &self.rules);
    }

    /// Takes a range out, as a sequence of its own.
    #[track_caller]
    pub fn cut(&mut self, range: impl RangeBounds<usize>) -> Self
    where
        R: Clone,
    {
        let range = indices(range, self.len());
        let mut after = self.split_off(range.end);
        let part = self.split_off(range.start);
        self.append(&mut after);
        part
    }

    /// Moves all values of `other` to just before the one at `at`, or to the end.
    #[track_caller]
    pub fn paste(&mut self, at: usize, other: &mut Self) {
        self.check_place(at);
        let mut after = self.root.split_off(at, &self.rules);
        self.append(other);
        self.root.append(&mut after, &mut self.dice, &self.rules);
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> R::Value {
        self.root.fold(indices(range, self.len()), 0, &self.rules)
    }

    /// The whole sequence. It takes O(n log n).
    pub fn to_vec(&self) -> Vec<R::Value> {
        (0..self.len()).map(|at| self.get(at)).collect()
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.root.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    #[track_caller]
    fn check_place(&self, at: usize) {
        assert!(at <= self.len(), "{} is past the end of {} values", at, self.len());
    }

    #[track_caller]
    fn edit<C>(&mut self, range: impl RangeBounds<usize>, change: C)
    where
        C: FnOnce(&mut Tree<R>, &mut Dice, &R),
    {
        self.root.edit(indices(range, self.len()), change, &mut self.dice, &self.rules);
    }
}

impl<T: Debug, R: Rules<Value = T>, const IS_LAZY: bool> Debug for Rope<R, IS_LAZY> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_vec().fmt(formatter)
    }
}
