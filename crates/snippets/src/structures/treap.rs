//! An implicit treap: a sequence that inserts, removes, reverses and rotates, and folds ranges.
//!
//! - Known as: balanced binary search tree, rope, range reverse.
//! - Needs: an associative `combine`, which need not commute, its identity, and fewer than 2³¹ values.
//! - Time: O(n) to build, and O(log n) a call. It recurses as deep, with a
//!   probability that no input can lower.
//! - Memory: three values and 20 bytes for each value that it ever held.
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
//! ```

use super::bounds::{check_index, indices};
use std::collections::hash_map::RandomState;
use std::fmt::{self, Debug};
use std::hash::{BuildHasher, Hasher};
use std::ops::{Range, RangeBounds};

/// A link to a node. It tells all that a search needs, so the search reads no node beside its way.
#[derive(Clone, Copy)]
struct Tree {
    node: u32,
    /// Twice the number of its values, plus 1 if they are to be read backwards.
    shape: u32,
}

/// Node 0 holds the identity.
const EMPTY: Tree = Tree { node: 0, shape: 0 };

impl Tree {
    fn len(self) -> usize {
        self.shape as usize / 2
    }

    /// 0 for forwards, and 1 for backwards.
    fn direction(self) -> usize {
        self.shape as usize % 2
    }

    fn reversed(self) -> Self {
        self.turned(1)
    }

    fn turned(self, direction: usize) -> Self {
        Self { shape: self.shape ^ direction as u32, ..self }
    }
}

#[derive(Clone)]
struct Node<T> {
    children: [Tree; 2],
    /// No child's is higher.
    priority: u32,
    value: T,
    /// The fold of its subtree, forwards and backwards.
    folds: [T; 2],
}

/// A binary tree whose nodes, from left to right, are the sequence.
#[derive(Clone)]
pub struct Treap<T, F = fn(T, T) -> T> {
    nodes: Vec<Node<T>>,
    root: Tree,
    secret: RandomState,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> Treap<T, F> {
    /// Starts from these values.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let mut treap =
            Self { nodes: Vec::new(), root: EMPTY, secret: RandomState::new(), combine };
        treap.make_node(identity);
        // The nodes from the root to the last value, whose right children are still open.
        let mut spine: Vec<Tree> = Vec::new();
        for value in values {
            let node = treap.make_node(value);
            let priority = treap.node(node).priority;
            let stay = spine.iter().rposition(|&above| treap.node(above).priority > priority);
            let left = treap.closed(spine.drain(stay.map_or(0, |last| last + 1)..));
            spine.push(treap.with_children(node, [left, EMPTY]));
        }
        treap.root = treap.closed(spine.into_iter());
        treap
    }

    /// Makes each of these nodes the right child of the one before, and gives the first.
    fn closed(&mut self, spine: impl DoubleEndedIterator<Item = Tree>) -> Tree {
        spine.rfold(EMPTY, |right, node| self.with_children(node, [self.children(node)[0], right]))
    }

    /// Puts a value before the one at `at`, or at the end.
    #[track_caller]
    pub fn insert(&mut self, at: usize, value: T) {
        self.edit(at..at, |treap, _| treap.make_node(value));
    }

    /// Takes a value out.
    #[track_caller]
    pub fn remove(&mut self, at: usize) -> T {
        let value = self.get(at);
        self.edit(at..=at, |_, _| EMPTY);
        value
    }

    /// One value.
    #[track_caller]
    pub fn get(&self, at: usize) -> T {
        check_index(at, self.len());
        self.fold(at..=at)
    }

    /// Replaces one value.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: T) {
        check_index(at, self.len());
        self.edit(at..=at, |treap, leaf| {
            treap.nodes[leaf.node as usize].value = value;
            treap.with_children(leaf, [EMPTY; 2])
        });
    }

    /// Turns a range round.
    #[track_caller]
    pub fn reverse(&mut self, range: impl RangeBounds<usize>) {
        self.edit(range, |_, part| part.reversed());
    }

    /// Moves the first `count` values of a range to its end.
    #[track_caller]
    pub fn rotate_left(&mut self, range: impl RangeBounds<usize>, count: usize) {
        let range = indices(range, self.len());
        assert!(count <= range.len(), "a range of {} cannot rotate by {}", range.len(), count);
        self.edit(range, |treap, part| {
            let (first, rest) = treap.split(part, count);
            treap.merge(rest, first)
        });
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        self.fold_within(self.root, indices(range, self.len()))
    }

    /// The whole sequence. It takes O(n log n).
    pub fn to_vec(&self) -> Vec<T> {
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

    fn node(&self, tree: Tree) -> &Node<T> {
        &self.nodes[tree.node as usize]
    }

    fn make_node(&mut self, value: T) -> Tree {
        let node = self.nodes.len() as u32;
        let mut hasher = self.secret.build_hasher();
        hasher.write_u32(node);
        let priority = hasher.finish() as u32;
        let folds = [value.clone(), value.clone()];
        self.nodes.push(Node { children: [EMPTY; 2], priority, value, folds });
        Tree { node, shape: 2 }
    }

    /// Cuts out the tree of a range, and puts what `change` makes of it in its place.
    #[track_caller]
    fn edit(
        &mut self,
        range: impl RangeBounds<usize>,
        change: impl FnOnce(&mut Self, Tree) -> Tree,
    ) {
        let range = indices(range, self.len());
        let (rest, after) = self.split(self.root, range.end);
        let (before, part) = self.split(rest, range.start);
        let changed = change(self, part);
        let rest = self.merge(before, changed);
        self.root = self.merge(rest, after);
    }

    /// In the order in which the tree is read.
    fn children(&self, tree: Tree) -> [Tree; 2] {
        let (children, direction) = (&self.node(tree).children, tree.direction());
        [children[direction].turned(direction), children[1 - direction].turned(direction)]
    }

    fn whole_fold(&self, tree: Tree) -> T {
        self.node(tree).folds[tree.direction()].clone()
    }

    /// The root of a tree, with other children.
    #[inline(always)]
    fn with_children(&mut self, tree: Tree, [left, right]: [Tree; 2]) -> Tree {
        let value = &self.node(tree).value;
        let around = |a, b| self.around(self.whole_fold(a), value, self.whole_fold(b));
        let folds = [around(left, right), around(right.reversed(), left.reversed())];
        let node = &mut self.nodes[tree.node as usize];
        (node.children, node.folds) = ([left, right], folds);
        Tree { shape: 2 * (left.len() + 1 + right.len()) as u32, ..tree }
    }

    fn around(&self, before: T, value: &T, after: T) -> T {
        (self.combine)((self.combine)(before, value.clone()), after)
    }

    /// The first `count` values of a tree, and the rest.
    fn split(&mut self, tree: Tree, count: usize) -> (Tree, Tree) {
        if count == 0 {
            return (EMPTY, tree);
        }
        if count == tree.len() {
            return (tree, EMPTY);
        }
        let [left, right] = self.children(tree);
        if count <= left.len() {
            let (first, rest) = self.split(left, count);
            (first, self.with_children(tree, [rest, right]))
        } else {
            let (first, rest) = self.split(right, count - left.len() - 1);
            (self.with_children(tree, [left, first]), rest)
        }
    }

    fn merge(&mut self, first: Tree, second: Tree) -> Tree {
        if first.len() == 0 {
            return second;
        }
        if second.len() == 0 {
            return first;
        }
        if self.node(first).priority > self.node(second).priority {
            let [left, right] = self.children(first);
            let right = self.merge(right, second);
            self.with_children(first, [left, right])
        } else {
            let [left, right] = self.children(second);
            let left = self.merge(first, left);
            self.with_children(second, [left, right])
        }
    }

    fn fold_within(&self, tree: Tree, range: Range<usize>) -> T {
        if range.is_empty() {
            return self.whole_fold(EMPTY);
        }
        if range.len() == tree.len() {
            return self.whole_fold(tree);
        }
        let [left, right] = self.children(tree);
        let own = left.len();
        let in_left = range.start..range.end.min(own);
        let in_right = range.start.saturating_sub(own + 1)..range.end.saturating_sub(own + 1);
        let value = &self.node(if range.contains(&own) { tree } else { EMPTY }).value;
        self.around(self.fold_within(left, in_left), value, self.fold_within(right, in_right))
    }
}

impl<T: Clone + Debug, F: Fn(T, T) -> T> Debug for Treap<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_vec().fmt(formatter)
    }
}
