//! Segment tree beats: caps, raises, adds to and assigns ranges, with their sums and extremes.
//!
//! - Known as: segment tree beats, segtree beats, range chmin, range chmax, Ji's tree.
//! - Needs: values, and a total of all additions, that fit an `i64`. A sum that does not fit panics.
//! - Time: O(n) to build, and O(log² n) a call, amortised.
//! - Memory: up to 256 bytes for each value.
//! - Proven on: yosupo-range-chmin-chmax-add-range-sum.
//!
//! ```
//! let mut tree = snippets::BeatsTree::new([3, 1, 9, 5]);
//! tree.chmin(1.., 6);
//! tree.chmax(..3, 2);
//! tree.add(2.., 10);
//! assert_eq!((tree.sum(..), tree.min(..), tree.max(..)), (36, 2, 16));
//! ```

use super::bounds::{check_index, indices};
use super::subtree::Subtree;
use std::convert::TryFrom;
use std::fmt::{self, Debug};
use std::ops::{Range, RangeBounds};

/// The side of a node that has its maximum.
const HIGH: usize = 0;
/// The side with its minimum, as `!value`. That reverses the order, so the same code serves both.
const LOW: usize = 1;

#[derive(Clone, Copy)]
struct Node {
    /// For each side: the greatest value, its number of copies, and the next lower one or `i64::MIN`.
    tops: [i64; 2],
    counts: [u32; 2],
    seconds: [i64; 2],
    sum: i128,
    /// The addition that its children still lack. The caps that they lack are read from `tops`.
    pending: i64,
}

impl Node {
    /// The node of `len` equal values.
    fn flat(value: i64, len: usize) -> Self {
        let (tops, sum) = ([value, !value], i128::from(value) * len as i128);
        Self { tops, counts: [len as u32; 2], seconds: [i64::MIN; 2], sum, pending: 0 }
    }

    #[inline]
    fn with(&self, other: &Self) -> Self {
        let mut both = Self { sum: self.sum + other.sum, ..Self::flat(0, 0) };
        for side in [HIGH, LOW] {
            both.tops[side] = self.tops[side].max(other.tops[side]);
            for part in [self, other] {
                let has_the_top = part.tops[side] == both.tops[side];
                let below = if has_the_top { part.seconds[side] } else { part.tops[side] };
                both.counts[side] += if has_the_top { part.counts[side] } else { 0 };
                both.seconds[side] = both.seconds[side].max(below);
            }
        }
        both
    }

    fn is_flat(&self) -> bool {
        self.tops[HIGH] == !self.tops[LOW]
    }

    #[inline]
    fn add(&mut self, amount: i64, len: usize) {
        if !self.is_flat() {
            self.seconds[HIGH] += amount;
            self.seconds[LOW] -= amount;
        }
        self.tops[HIGH] += amount;
        self.tops[LOW] -= amount;
        self.sum += i128::from(amount) * len as i128;
        self.pending += amount;
    }

    /// Lowers the top of one side to a limit, which must leave it above the second value.
    #[inline]
    fn cap(&mut self, side: usize, limit: i64) {
        let (top, count) = (self.tops[side], self.counts[side]);
        if top <= limit {
            return;
        }
        let loss = i128::from(top.abs_diff(limit)) * i128::from(count);
        self.sum += if side == HIGH { -loss } else { loss };
        self.tops[side] = limit;
        if self.tops[1 - side] == !top {
            self.tops[1 - side] = !limit;
        } else if self.seconds[1 - side] == !top {
            self.seconds[1 - side] = !limit;
        }
    }

    /// Catches up with the changes of its parent.
    #[inline]
    fn follow(&mut self, parent: &Self, len: usize) {
        if parent.is_flat() {
            *self = Self::flat(parent.tops[HIGH], len);
            return;
        }
        // The caps go first, so that an `i64::MAX` that was capped has nothing added.
        self.cap(HIGH, parent.tops[HIGH] - parent.pending);
        self.cap(LOW, parent.tops[LOW] + parent.pending);
        if parent.pending != 0 {
            self.add(parent.pending, len);
        }
    }
}

/// A perfect binary tree, numbered as in `blocks`.
#[derive(Clone)]
pub struct BeatsTree {
    len: usize,
    nodes: Vec<Node>,
}

impl BeatsTree {
    /// Starts from these values.
    pub fn new(values: impl IntoIterator<Item = i64>) -> Self {
        let values: Vec<i64> = values.into_iter().collect();
        let (len, leaves) = (values.len(), values.len().next_power_of_two());
        let mut nodes = vec![Node::flat(0, 1); 2 * leaves];
        for (leaf, value) in nodes[leaves..].iter_mut().zip(values) {
            *leaf = Node::flat(value, 1);
        }
        for node in (1..leaves).rev() {
            nodes[node] = nodes[2 * node].with(&nodes[2 * node + 1]);
        }
        Self { len, nodes }
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Lowers each value of a range to `limit`, if it is greater.
    #[track_caller]
    pub fn chmin(&mut self, range: impl RangeBounds<usize>, limit: i64) {
        self.cap(range, HIGH, limit);
    }

    /// Raises each value of a range to `limit`, if it is less.
    #[track_caller]
    pub fn chmax(&mut self, range: impl RangeBounds<usize>, limit: i64) {
        self.cap(range, LOW, !limit);
    }

    /// Adds to each value of a range.
    #[track_caller]
    pub fn add(&mut self, range: impl RangeBounds<usize>, amount: i64) {
        self.visit(range, |node, len| {
            node.add(amount, len);
            true
        });
    }

    /// Replaces each value of a range.
    #[track_caller]
    pub fn assign(&mut self, range: impl RangeBounds<usize>, value: i64) {
        self.visit(range, |node, len| {
            *node = Node::flat(value, len);
            true
        });
    }

    /// Replaces one value.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: i64) {
        check_index(at, self.len);
        self.assign(at..=at, value);
    }

    /// One value.
    #[track_caller]
    pub fn get(&self, at: usize) -> i64 {
        check_index(at, self.len);
        self.sum(at..=at)
    }

    /// The sum of a range.
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> i64 {
        let sum = self.fold(range, 0, |sum, node| sum + node.sum);
        i64::try_from(sum).expect("the sum does not fit an i64")
    }

    /// The least value of a range, or `i64::MAX` if it is empty.
    #[track_caller]
    pub fn min(&self, range: impl RangeBounds<usize>) -> i64 {
        self.fold(range, i64::MAX, |least, node| least.min(!node.tops[LOW]))
    }

    /// The greatest value of a range, or `i64::MIN` if it is empty.
    #[track_caller]
    pub fn max(&self, range: impl RangeBounds<usize>) -> i64 {
        self.fold(range, i64::MIN, |greatest, node| greatest.max(node.tops[HIGH]))
    }

    #[inline]
    #[track_caller]
    fn cap(&mut self, range: impl RangeBounds<usize>, side: usize, limit: i64) {
        self.visit(range, |node, _| {
            let only_the_top_changes = node.seconds[side] < limit || node.is_flat();
            if only_the_top_changes {
                node.cap(side, limit);
            }
            only_the_top_changes
        });
    }

    #[track_caller]
    fn fold<T: Copy, F>(&self, range: impl RangeBounds<usize>, mut folded: T, extend: F) -> T
    where
        F: Fn(T, &Node) -> T,
    {
        let range = indices(range, self.len);
        if !range.is_empty() {
            self.read(self.root(), &self.nodes[1], &range, &mut |node| {
                folded = extend(folded, node)
            });
        }
        folded
    }

    /// Calls `settle(node, len)` on the blocks of a range, and on the halves of any that it refuses.
    #[track_caller]
    fn visit<S>(&mut self, range: impl RangeBounds<usize>, mut settle: S)
    where
        S: FnMut(&mut Node, usize) -> bool,
    {
        let range = indices(range, self.len);
        if !range.is_empty() {
            self.visit_below(self.root(), &range, &mut settle);
        }
    }

    fn visit_below<S>(&mut self, tree: Subtree, range: &Range<usize>, settle: &mut S)
    where
        S: FnMut(&mut Node, usize) -> bool,
    {
        let node = tree.node as usize;
        if tree.overlap(range) == tree.len() && settle(&mut self.nodes[node], tree.len()) {
            return;
        }
        let (parent, [left, right]) = (self.nodes[node], halves(tree));
        self.nodes[2 * node].follow(&parent, left.len());
        self.nodes[2 * node + 1].follow(&parent, right.len());
        if range.start < left.end {
            self.visit_below(left, range, settle);
        }
        if right.start < range.end {
            self.visit_below(right, range, settle);
        }
        self.nodes[node] = self.nodes[2 * node].with(&self.nodes[2 * node + 1]);
    }

    /// Shows `see` each block of a range. `current` is a copy of the node that is up to date.
    fn read<S: FnMut(&Node)>(
        &self,
        tree: Subtree,
        current: &Node,
        range: &Range<usize>,
        see: &mut S,
    ) {
        if tree.overlap(range) == tree.len() {
            return see(current);
        }
        for child in halves(tree).iter().filter(|child| child.overlap(range) > 0) {
            let mut copy = self.nodes[child.node as usize];
            copy.follow(current, child.len());
            self.read(*child, &copy, range, see);
        }
    }

    fn root(&self) -> Subtree {
        Subtree { node: 1, start: 0, end: self.nodes.len() / 2 }
    }
}

fn halves(tree: Subtree) -> [Subtree; 2] {
    tree.parts([2 * tree.node, 2 * tree.node + 1], tree.start + tree.len() / 2)
}

impl Debug for BeatsTree {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len).map(|at| self.get(at))).finish()
    }
}
