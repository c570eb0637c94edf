//! Folds of ranges while single values change, with searches to the left and right.
//!
//! - Known as: segtree, point update, range query.
//! - Needs: an associative `combine`, which need not commute, and its identity. A search needs a
//!   test that holds for the identity, and stays false once it fails.
//! - Time: O(n) to build, O(1) for `get`, and O(log n) for the rest.
//! - Memory: up to four values for each value.
//! - Proven on: yosupo-point-set-range-composite.
//!
//! ```
//! use snippets::SegmentTree;
//!
//! // With its type written out like this, it can be passed to a function.
//! let mut tree: SegmentTree<i64> = SegmentTree::new([3, 1, 4, 1], 0, |a, b| a + b);
//! tree.set(1, 10);
//! assert_eq!(tree.fold(1..=2), 14);
//! assert_eq!(tree.max_right(0, |sum| sum < 15), 2);
//! ```

use super::blocks::{cover, Reach};
use super::bounds::{check_index, indices};
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// A perfect binary tree of folds. `SegmentTree<T>` takes a closure that captures nothing.
#[derive(Clone)]
pub struct SegmentTree<T, F = fn(T, T) -> T> {
    len: usize,
    leaves: usize,
    /// As `blocks` numbers them. Node 0 holds the identity.
    nodes: Vec<T>,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> SegmentTree<T, F> {
    /// Starts from these values.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let mut values: Vec<T> = values.into_iter().collect();
        let len = values.len();
        let leaves = len.next_power_of_two();
        let mut nodes = vec![identity; 2 * leaves];
        nodes[leaves..leaves + len].swap_with_slice(&mut values);
        let mut tree = Self { len, leaves, nodes, combine };
        for node in (1..leaves).rev() {
            tree.refresh(node);
        }
        tree
    }

    fn refresh(&mut self, node: usize) {
        self.nodes[node] = (self.combine)(self.node(2 * node), self.node(2 * node + 1));
    }

    fn node(&self, node: usize) -> T {
        self.nodes[node].clone()
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.len
    }

    /// One value.
    #[track_caller]
    pub fn get(&self, at: usize) -> T {
        check_index(at, self.len);
        self.node(self.leaves + at)
    }

    /// Replaces one value.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: T) {
        check_index(at, self.len);
        let mut node = self.leaves + at;
        self.nodes[node] = value;
        while node > 1 {
            node /= 2;
            self.refresh(node);
        }
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        let (firsts, lasts) = cover(indices(range, self.len), self.leaves);
        let (mut left, mut right) = (self.node(0), self.node(0));
        for (node, _) in firsts {
            left = (self.combine)(left, self.node(node));
        }
        for (node, _) in lasts {
            right = (self.combine)(self.node(node), right);
        }
        (self.combine)(left, right)
    }

    /// The greatest `end` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn max_right(&self, start: usize, holds: impl FnMut(T) -> bool) -> usize {
        let start = indices(start.., self.len).start;
        let reach = Reach { leaves: self.leaves, identity: self.node(0), holds };
        reach.right(start, |folded, node, _| (self.combine)(folded, self.node(node))).min(self.len)
    }

    /// The least `start` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn min_left(&self, end: usize, holds: impl FnMut(T) -> bool) -> usize {
        let end = indices(..end, self.len).end;
        let reach = Reach { leaves: self.leaves, identity: self.node(0), holds };
        reach.left(end, |folded, node, _| (self.combine)(self.node(node), folded))
    }
}

impl<T: Debug, F> Debug for SegmentTree<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.nodes[self.leaves..][..self.len].fmt(formatter)
    }
}
