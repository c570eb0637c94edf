//! The nodes of both treaps, and how their trees are split and merged.
//!
//! A merge draws its root with odds that follow the lengths of the two trees. That gives the shapes
//! of random priorities, also where a tree meets its own clone.
//!
//! - Known as: randomised binary search tree.
//! - Needs: fewer than 2³² values.
//! - Time: O(log n) a call. It recurses as deep, with a probability that no input can lower.
//! - Proven on: yosupo-range-reverse-range-sum, yosupo-dynamic-sequence-range-affine-range-sum.

use super::lazy_rules::Rules;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::ops::Range;

/// A link to a node. It tells all that a search needs, so the search reads no node beside its way.
#[derive(Clone)]
pub struct Tree<T, U> {
    node: Option<Box<Node<T, U>>>,
    len: u32,
    /// Whether its values are to be read backwards.
    pub is_reversed: bool,
}

#[derive(Clone)]
pub struct Node<T, U> {
    pub children: [Tree<T, U>; 2],
    pub value: T,
    /// The fold of its subtree, forwards and backwards.
    folds: [T; 2],
    /// The update that its value and folds have had, and its children have not.
    pending: Option<U>,
}

pub type TreeOf<R> = Tree<<R as Rules>::Value, <R as Rules>::Update>;

impl<T, U> Tree<T, U> {
    pub const EMPTY: Self = Self { node: None, len: 0, is_reversed: false };

    pub fn len(&self) -> usize {
        self.len as usize
    }

    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::EMPTY)
    }
}

impl<T: Clone, U: Clone> Tree<T, U> {
    /// A tree of the next `len` values, as shallow as can be.
    pub fn of<R>(values: &mut impl Iterator<Item = T>, len: usize, rules: &R) -> Self
    where
        R: Rules<Value = T, Update = U>,
    {
        if len == 0 {
            return Self::EMPTY;
        }
        let left = Self::of(values, len / 2, rules);
        let value = values.next().unwrap();
        let children = [left, Self::of(values, (len - 1) / 2, rules)];
        let folds = [rules.identity(), rules.identity()];
        let node = Some(Box::new(Node { children, value, folds, pending: None }));
        let mut tree = Self { node, ..Self::EMPTY };
        tree.refresh(rules);
        tree
    }

    /// The fold of all its values, from the left or from the right.
    pub fn whole_fold(&self, backwards: bool, rules: &impl Rules<Value = T>) -> T {
        match &self.node {
            Some(node) => node.folds[usize::from(self.is_reversed != backwards)].clone(),
            None => rules.identity(),
        }
    }

    /// The fold of a range. It changes nothing, so it applies what is pending on its way back up.
    pub fn fold<R>(&self, range: Range<usize>, backwards: bool, rules: &R) -> T
    where
        R: Rules<Value = T, Update = U>,
    {
        let Some(node) = self.node.as_ref().filter(|_| !range.is_empty()) else {
            return rules.identity();
        };
        if range.len() == self.len() {
            return self.whole_fold(backwards, rules);
        }
        let backwards = backwards != self.is_reversed;
        let left = &node.children[usize::from(backwards)];
        let right = &node.children[usize::from(!backwards)];
        let [in_left, in_right] = parts_beside(left.len(), &range);
        let mut folded = left.fold(in_left.clone(), backwards, rules);
        folded = node.with_pending(folded, in_left.len(), rules);
        if range.contains(&left.len()) {
            folded = rules.combine(folded, node.value.clone());
        }
        let rest = right.fold(in_right.clone(), backwards, rules);
        rules.combine(folded, node.with_pending(rest, in_right.len(), rules))
    }

    /// Updates all its values.
    #[inline]
    pub fn update(&mut self, update: U, rules: &impl Rules<Value = T, Update = U>) {
        let Some(node) = &mut self.node else { return };
        node.value = rules.apply(update.clone(), node.value.clone(), 1);
        for fold in &mut node.folds {
            *fold = rules.apply(update.clone(), fold.clone(), self.len as usize);
        }
        node.pending = Some(match node.pending.take() {
            Some(earlier) => rules.compose(earlier, update),
            None => update,
        });
    }

    /// The root of a tree that has one, with its children up to date. A `refresh` must follow.
    #[inline(always)]
    pub fn open(&mut self, rules: &impl Rules<Value = T, Update = U>) -> &mut Node<T, U> {
        let node = self.node.as_mut().unwrap();
        if std::mem::take(&mut self.is_reversed) {
            node.children.swap(0, 1);
            node.children.iter_mut().for_each(|child| child.is_reversed ^= true);
        }
        if let Some(update) = node.pending.take() {
            node.children.iter_mut().for_each(|child| child.update(update.clone(), rules));
        }
        node
    }

    /// Works out its length and folds from its children.
    #[inline(always)]
    pub fn refresh(&mut self, rules: &impl Rules<Value = T>) {
        let Some(node) = &mut self.node else { return };
        let [left, right] = &node.children;
        let fold = |first: &Self, last: &Self, backwards: bool| {
            let start = rules.combine(first.whole_fold(backwards, rules), node.value.clone());
            rules.combine(start, last.whole_fold(backwards, rules))
        };
        self.len = left.len + 1 + right.len;
        node.folds = [fold(left, right, false), fold(right, left, true)];
    }

    /// Its first `count` values, and the rest.
    pub fn split(mut self, count: usize, rules: &impl Rules<Value = T, Update = U>) -> [Self; 2] {
        if count == 0 {
            return [Self::EMPTY, self];
        }
        if count == self.len() {
            return [self, Self::EMPTY];
        }
        let [left, right] = &mut self.open(rules).children;
        if count <= left.len() {
            let [first, rest] = left.take().split(count, rules);
            *left = rest;
            self.refresh(rules);
            [first, self]
        } else {
            let [first, rest] = right.take().split(count - left.len() - 1, rules);
            *right = first;
            self.refresh(rules);
            [self, rest]
        }
    }

    /// Its values, and then those of `after`.
    pub fn merge<R>(mut self, mut after: Self, dice: &mut Dice, rules: &R) -> Self
    where
        R: Rules<Value = T, Update = U>,
    {
        if self.len == 0 || after.len == 0 {
            return if self.len == 0 { after } else { self };
        }
        if dice.below(self.len() + after.len()) < self.len() {
            let [_, right] = &mut self.open(rules).children;
            *right = right.take().merge(after, dice, rules);
            self.refresh(rules);
            self
        } else {
            let [left, _] = &mut after.open(rules).children;
            *left = self.merge(left.take(), dice, rules);
            after.refresh(rules);
            after
        }
    }

    /// How many values, from its side 0 or 1, can join `folded` while it passes the test.
    pub fn reach<H, R>(&mut self, side: usize, folded: T, mut holds: H, rules: &R) -> usize
    where
        H: FnMut(T) -> bool,
        R: Rules<Value = T, Update = U>,
    {
        if self.len == 0 {
            return 0;
        }
        let extend = |a: T, b: T| if side == 0 { rules.combine(a, b) } else { rules.combine(b, a) };
        let Node { children, value, .. } = self.open(rules);
        let nearer = extend(folded.clone(), children[side].whole_fold(false, rules));
        let longer = extend(nearer, value.clone());
        let count = if holds(longer.clone()) {
            children[side].len() + 1 + children[1 - side].reach(side, longer, holds, rules)
        } else {
            children[side].reach(side, folded, holds, rules)
        };
        self.refresh(rules);
        count
    }
}

impl<T, U: Clone> Node<T, U> {
    fn with_pending(&self, folded: T, len: usize, rules: &impl Rules<Value = T, Update = U>) -> T {
        match &self.pending {
            Some(update) if len > 0 => rules.apply(update.clone(), folded, len),
            _ => folded,
        }
    }
}

/// The parts of a range in the left and right child of the value at `own`, each counted from 0.
pub fn parts_beside(own: usize, range: &Range<usize>) -> [Range<usize>; 2] {
    let in_right = range.start.saturating_sub(own + 1)..range.end.saturating_sub(own + 1);
    [range.start..range.end.min(own), in_right]
}

/// Random numbers that no input can foresee.
#[derive(Clone)]
pub struct Dice(u64);

impl Dice {
    pub fn new() -> Self {
        Self(RandomState::new().build_hasher().finish())
    }

    /// The high bits of a linear congruential generator, scaled to `0..bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}
