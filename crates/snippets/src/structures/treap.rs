//! An implicit treap: a sequence that inserts, removes, reverses and rotates, and folds ranges.
//!
//! - Known as: balanced binary search tree, rope, range reverse.
//! - Needs: an associative `combine`, which need not commute, and its identity.
//! - Time: O(n) to build, and O(log n) a call. It recurses as deep, with a
//!   probability that no input can lower.
//! - Memory: three values and 17 bytes for each value that it ever held.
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

/// The node that stands for an empty tree.
const EMPTY: u32 = 0;

#[derive(Clone)]
struct Node<T> {
    children: [u32; 2],
    len: u32,
    /// No child's is higher.
    priority: u32,
    /// Whether the children have yet to be reversed. The node itself is up to date.
    must_reverse: bool,
    value: T,
    /// The fold of its subtree, forwards and backwards.
    folds: [T; 2],
}

/// A binary tree whose nodes, from left to right, are the sequence.
#[derive(Clone)]
pub struct Treap<T, F = fn(T, T) -> T> {
    nodes: Vec<Node<T>>,
    root: u32,
    secret: RandomState,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> Treap<T, F> {
    /// Starts from these values.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let mut treap =
            Self { nodes: Vec::new(), root: EMPTY, secret: RandomState::new(), combine };
        treap.make_node(identity);
        treap.nodes[EMPTY as usize].len = 0;
        // The nodes from the root to the last value, whose right children are still open.
        let mut spine: Vec<u32> = Vec::new();
        for value in values {
            let node = treap.make_node(value);
            let priority = treap.node(node).priority;
            let stay = spine.iter().rposition(|&above| treap.node(above).priority > priority);
            let left = treap.closed(spine.drain(stay.map_or(0, |last| last + 1)..));
            treap.nodes[node as usize].children[0] = left;
            spine.push(node);
        }
        treap.root = treap.closed(spine.into_iter());
        treap
    }

    /// Makes each of these nodes the right child of the one before, and gives the first.
    fn closed(&mut self, spine: impl DoubleEndedIterator<Item = u32>) -> u32 {
        spine.rfold(EMPTY, |right, node| {
            self.with_children(node, [self.node(node).children[0], right])
        })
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
        self.edit(at..=at, |treap, node| {
            treap.nodes[node as usize].value = value;
            treap.with_children(node, [EMPTY; 2])
        });
    }

    /// Turns a range round.
    #[track_caller]
    pub fn reverse(&mut self, range: impl RangeBounds<usize>) {
        self.edit(range, Self::reversed);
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
        self.fold_within(self.root, indices(range, self.len()), false)
    }

    /// The whole sequence. It takes O(n log n).
    pub fn to_vec(&self) -> Vec<T> {
        (0..self.len()).map(|at| self.get(at)).collect()
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.node(self.root).len as usize
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.root == EMPTY
    }

    fn node(&self, node: u32) -> &Node<T> {
        &self.nodes[node as usize]
    }

    fn make_node(&mut self, value: T) -> u32 {
        let node = self.nodes.len() as u32;
        let mut hasher = self.secret.build_hasher();
        hasher.write_u32(node);
        let priority = hasher.finish() as u32;
        let folds = [value.clone(), value.clone()];
        let children = [EMPTY; 2];
        self.nodes.push(Node { children, len: 1, priority, must_reverse: false, value, folds });
        node
    }

    /// Cuts out the tree of a range, and puts what `change` makes of it in its place.
    #[track_caller]
    fn edit(&mut self, range: impl RangeBounds<usize>, change: impl FnOnce(&mut Self, u32) -> u32) {
        let range = indices(range, self.len());
        let (rest, after) = self.split(self.root, range.end);
        let (before, part) = self.split(rest, range.start);
        let changed = change(self, part);
        let rest = self.merge(before, changed);
        self.root = self.merge(rest, after);
    }

    fn reversed(&mut self, tree: u32) -> u32 {
        let node = &mut self.nodes[tree as usize];
        node.children.reverse();
        node.folds.reverse();
        node.must_reverse = !node.must_reverse;
        tree
    }

    /// A node's children, up to date.
    fn children(&mut self, node: u32) -> [u32; 2] {
        let children = self.node(node).children;
        if std::mem::take(&mut self.nodes[node as usize].must_reverse) {
            self.reversed(children[0]);
            self.reversed(children[1]);
        }
        children
    }

    fn with_children(&mut self, tree: u32, children: [u32; 2]) -> u32 {
        let (left, right) = (self.node(children[0]), self.node(children[1]));
        let len = left.len + 1 + right.len;
        let value = &self.node(tree).value;
        let forwards = self.around(left.folds[0].clone(), value, right.folds[0].clone());
        let backwards = self.around(right.folds[1].clone(), value, left.folds[1].clone());
        let node = &mut self.nodes[tree as usize];
        node.children = children;
        node.len = len;
        node.folds = [forwards, backwards];
        tree
    }

    fn around(&self, before: T, value: &T, after: T) -> T {
        (self.combine)((self.combine)(before, value.clone()), after)
    }

    /// The first `count` values of a tree, and the rest.
    fn split(&mut self, tree: u32, count: usize) -> (u32, u32) {
        if tree == EMPTY {
            return (EMPTY, EMPTY);
        }
        let [left, right] = self.children(tree);
        let left_len = self.node(left).len as usize;
        if count <= left_len {
            let (first, rest) = self.split(left, count);
            (first, self.with_children(tree, [rest, right]))
        } else {
            let (first, rest) = self.split(right, count - left_len - 1);
            (self.with_children(tree, [left, first]), rest)
        }
    }

    fn merge(&mut self, first: u32, second: u32) -> u32 {
        if first == EMPTY {
            return second;
        }
        if second == EMPTY {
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

    /// `is_reversed` tells whether a reversal from above has yet to reach this tree.
    fn fold_within(&self, tree: u32, range: Range<usize>, is_reversed: bool) -> T {
        let node = self.node(tree);
        if range.is_empty() {
            return self.node(EMPTY).value.clone();
        }
        if range.len() == node.len as usize {
            return node.folds[usize::from(is_reversed)].clone();
        }
        let left = node.children[usize::from(is_reversed)];
        let right = node.children[usize::from(!is_reversed)];
        let is_reversed = is_reversed != node.must_reverse;
        let own = self.node(left).len as usize;
        let in_left = range.start..range.end.min(own);
        let in_right = range.start.saturating_sub(own + 1)..range.end.saturating_sub(own + 1);
        let value = &self.node(if range.contains(&own) { tree } else { EMPTY }).value;
        let before = self.fold_within(left, in_left, is_reversed);
        self.around(before, value, self.fold_within(right, in_right, is_reversed))
    }
}

impl<T: Clone + Debug, F: Fn(T, T) -> T> Debug for Treap<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.to_vec().fmt(formatter)
    }
}
