//! The nodes of both treaps, and how their trees are split and merged.
//!
//! A merge takes its root from each tree with a probability in proportion to that tree's length. So
//! the nodes need no priorities, and a tree may be merged with its own clone.
//!
//! - Known as: randomised binary search tree.
//! - Needs: fewer than 2³² values.
//! - Time: O(log n) a call, expected, for any input. It recurses as deep.
//! - Proven on: yosupo-range-reverse-range-sum, yosupo-dynamic-sequence-range-affine-range-sum.

use super::lazy_rules::Rules;
use std::cmp::Ordering;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::mem::{replace, swap};
use std::ops::Range;

/// A link to a node, with the length and folds of its subtree. So a call reads only its own path.
#[derive(Clone)]
pub struct Tree<R: Rules> {
    node: Option<Box<Node<R>>>,
    len: u32,
    /// 1 if its values are to be read backwards, and otherwise 0.
    direction: u8,
    /// The fold of its node, forwards and backwards.
    folds: [R::Value; 2],
    /// The update that its folds have had, and its node has not.
    pub pending: Option<R::Update>,
}

#[derive(Clone)]
pub struct Node<R: Rules> {
    pub children: [Tree<R>; 2],
    pub value: R::Value,
}

impl<R: Rules> Tree<R> {
    pub fn empty(rules: &R) -> Self {
        let folds = [rules.identity(), rules.identity()];
        Self { node: None, len: 0, direction: 0, folds, pending: None }
    }

    /// A tree of the next `len` values, as shallow as can be.
    pub fn of(values: &mut impl Iterator<Item = R::Value>, len: usize, rules: &R) -> Self {
        if len == 0 {
            return Self::empty(rules);
        }
        let left = Self::of(values, len / 2, rules);
        let value = values.next().unwrap();
        let children = [left, Self::of(values, (len - 1) / 2, rules)];
        Self::with_root(Box::new(Node { children, value }), rules)
    }

    /// The tree that has this node as its root.
    #[inline(always)]
    pub fn with_root(node: Box<Node<R>>, rules: &R) -> Self {
        let [left, right] = &node.children;
        let fold = |first: &Self, last: &Self, direction: u8| {
            let start = rules.combine(first.whole_fold(direction), node.value.clone());
            rules.combine(start, last.whole_fold(direction))
        };
        let (len, folds) = (left.len + 1 + right.len, [fold(left, right, 0), fold(right, left, 1)]);
        Self { node: Some(node), len, direction: 0, folds, pending: None }
    }

    /// Takes the root out of a tree that has one, and passes on to it all that was pending.
    #[inline(always)]
    pub fn take_root(&mut self, rules: &R) -> Box<Node<R>> {
        let mut node = self.node.take().unwrap();
        if self.direction == 1 {
            node.children.swap(0, 1);
            node.children.iter_mut().for_each(Self::reverse);
        }
        if let Some(update) = self.pending.take() {
            node.children.iter_mut().for_each(|child| child.update(update.clone(), rules));
            node.value = rules.apply(update, node.value.clone(), 1);
        }
        node
    }

    pub fn len(&self) -> usize {
        self.len as usize
    }

    pub fn reverse(&mut self) {
        self.direction ^= 1;
    }

    /// Updates all its values.
    #[inline]
    pub fn update(&mut self, update: R::Update, rules: &R) {
        if self.len == 0 {
            return;
        }
        for fold in &mut self.folds {
            *fold = rules.apply(update.clone(), fold.clone(), self.len as usize);
        }
        self.pending = Some(match self.pending.take() {
            Some(earlier) => rules.compose(earlier, update),
            None => update,
        });
    }

    pub fn whole_fold(&self, direction: u8) -> R::Value {
        self.folds[usize::from(self.direction != direction)].clone()
    }

    /// The children and the value of its root, as read in a direction, and the direction for those.
    #[inline]
    pub fn read(&self, direction: u8) -> ([&Self; 2], &R::Value, u8) {
        let Node { children, value } = &**self.node.as_ref().unwrap();
        let direction = direction ^ self.direction;
        ([direction, 1 - direction].map(|side| &children[usize::from(side)]), value, direction)
    }

    /// The fold of a range. It changes nothing, so it applies what is pending on its way back up.
    pub fn fold(&self, range: Range<usize>, direction: u8, rules: &R) -> R::Value {
        if range.is_empty() {
            return rules.identity();
        }
        if range.len() == self.len() {
            return self.whole_fold(direction);
        }
        let ([left, right], value, direction) = self.read(direction);
        let [in_left, in_right] = parts_beside(left.len(), &range);
        let mut folded = left.fold(in_left, direction, rules);
        if range.contains(&left.len()) {
            folded = rules.combine(folded, value.clone());
        }
        folded = rules.combine(folded, right.fold(in_right, direction, rules));
        match &self.pending {
            Some(update) => rules.apply(update.clone(), folded, range.len()),
            None => folded,
        }
    }

    /// Keeps its first `count` values, and gives the rest.
    pub fn split_off(&mut self, count: usize, rules: &R) -> Self {
        if count == 0 {
            return replace(self, Self::empty(rules));
        }
        if count == self.len() {
            return Self::empty(rules);
        }
        let mut node = self.take_root(rules);
        let [left, right] = &mut node.children;
        if count <= left.len() {
            let rest = left.split_off(count, rules);
            *self = replace(left, rest);
            Self::with_root(node, rules)
        } else {
            let rest = right.split_off(count - left.len() - 1, rules);
            *self = Self::with_root(node, rules);
            rest
        }
    }

    /// Moves all values of `after` to its own end.
    pub fn append(&mut self, after: &mut Self, dice: &mut Dice, rules: &R) {
        if after.len == 0 {
            return;
        }
        if self.len == 0 {
            return swap(self, after);
        }
        let mut root;
        if dice.below(self.len() + after.len()) < self.len() {
            root = self.take_root(rules);
            root.children[1].append(after, dice, rules);
        } else {
            root = replace(after, Self::empty(rules)).take_root(rules);
            // Its new left child is this tree, followed by its old one.
            self.append(&mut root.children[0], dice, rules);
            swap(self, &mut root.children[0]);
        }
        *self = Self::with_root(root, rules);
    }

    /// Cuts out the tree of a range, changes it, and puts it back.
    pub fn edit<C>(&mut self, range: Range<usize>, change: C, dice: &mut Dice, rules: &R)
    where
        C: FnOnce(&mut Self, &mut Dice, &R),
    {
        if range.len() == self.len() {
            return change(self, dice, rules);
        }
        let mut root = self.take_root(rules);
        let [left, right] = &mut root.children;
        let (own, [in_left, in_right]) = (left.len(), parts_beside(left.len(), &range));
        if range.end <= own {
            left.edit(in_left, change, dice, rules);
        } else if range.start > own {
            right.edit(in_right, change, dice, rules);
        } else {
            // The range holds the root, which keeps just the parts of its children within the range.
            let mut after = right.split_off(in_right.end, rules);
            let within = left.split_off(range.start, rules);
            *self = replace(left, within);
            let mut part = Self::with_root(root, rules);
            change(&mut part, dice, rules);
            self.append(&mut part, dice, rules);
            return self.append(&mut after, dice, rules);
        }
        *self = Self::with_root(root, rules);
    }

    /// The new value becomes the root of a subtree with the same odds as each of its other values.
    pub fn insert(&mut self, at: usize, value: R::Value, dice: &mut Dice, rules: &R) {
        let mut root;
        if dice.below(self.len() + 1) == 0 {
            let right = self.split_off(at, rules);
            root = Box::new(Node { children: [replace(self, Self::empty(rules)), right], value });
        } else {
            root = self.take_root(rules);
            match at.checked_sub(root.children[0].len() + 1) {
                None => root.children[0].insert(at, value, dice, rules),
                Some(at) => root.children[1].insert(at, value, dice, rules),
            }
        }
        *self = Self::with_root(root, rules);
    }

    pub fn remove(&mut self, at: usize, dice: &mut Dice, rules: &R) -> R::Value {
        let mut root = self.take_root(rules);
        let [left, right] = &mut root.children;
        let value = match at.cmp(&left.len()) {
            Ordering::Less => left.remove(at, dice, rules),
            Ordering::Greater => right.remove(at - left.len() - 1, dice, rules),
            Ordering::Equal => {
                left.append(right, dice, rules);
                swap(self, left);
                return root.value;
            }
        };
        *self = Self::with_root(root, rules);
        value
    }
}

/// The parts of a range in the left and right child of the value at `own`, each counted from 0.
pub fn parts_beside(own: usize, range: &Range<usize>) -> [Range<usize>; 2] {
    let in_right = range.start.saturating_sub(own + 1)..range.end.saturating_sub(own + 1);
    [range.start..range.end.min(own), in_right]
}

/// Random numbers that no input can foresee.
pub struct Dice(u64);

/// A clone draws other numbers, or else the treaps of `vec![empty; n]` would all merge alike.
impl Clone for Dice {
    fn clone(&self) -> Self {
        Self::new()
    }
}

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
