//! Segment tree beats: caps, raises, adds to and assigns ranges, with their sums and extremes.
//!
//! - Known as: range chmin, range chmax, Ji's tree.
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
use std::convert::TryFrom;
use std::fmt::{self, Debug};
use std::ops::{Range, RangeBounds};

/// The greatest of some values, its number of copies, and the greatest value below it.
#[derive(Clone, Copy)]
struct Peak {
    top: i64,
    count: u32,
    /// `i64::MIN` if all values are equal.
    second: i64,
}

impl Peak {
    fn with(self, other: Self) -> Self {
        let top = self.top.max(other.top);
        let count = |peak: Self| if peak.top == top { peak.count } else { 0 };
        let second = |peak: Self| if peak.top == top { peak.second } else { peak.top };
        Self { top, count: count(self) + count(other), second: second(self).max(second(other)) }
    }
}

/// The peak of the values tells their maximum.
const HIGH: usize = 0;
/// The peak of each `!value` tells their minimum, since `!` reverses the order and cannot overflow.
const LOW: usize = 1;

#[derive(Clone, Copy)]
struct Node {
    peaks: [Peak; 2],
    sum: i128,
    /// What it has had added, and its children have not. They also lack its caps, which `peaks` tell.
    pending: i64,
}

impl Node {
    /// The node of `len` equal values.
    fn flat(value: i64, len: usize) -> Self {
        let peak = |top: i64| Peak { top, count: len as u32, second: i64::MIN };
        Self {
            peaks: [peak(value), peak(!value)],
            sum: i128::from(value) * len as i128,
            pending: 0,
        }
    }

    #[inline]
    fn with(&self, other: &Self) -> Self {
        let peak = |side: usize| self.peaks[side].with(other.peaks[side]);
        Self { peaks: [peak(HIGH), peak(LOW)], sum: self.sum + other.sum, pending: 0 }
    }

    fn is_flat(&self) -> bool {
        self.peaks[HIGH].top == !self.peaks[LOW].top
    }

    #[inline]
    fn add(&mut self, amount: i64, len: usize) {
        if !self.is_flat() {
            self.peaks[HIGH].second += amount;
            self.peaks[LOW].second -= amount;
        }
        self.peaks[HIGH].top += amount;
        self.peaks[LOW].top -= amount;
        self.sum += i128::from(amount) * len as i128;
        self.pending += amount;
    }

    /// Lowers the top of one side to a limit, which must leave it above the second value.
    #[inline]
    fn cap(&mut self, side: usize, limit: i64) {
        let Peak { top, count, .. } = self.peaks[side];
        if top <= limit {
            return;
        }
        let loss = i128::from(top.abs_diff(limit)) * i128::from(count);
        self.sum += if side == HIGH { -loss } else { loss };
        self.peaks[side].top = limit;
        let opposite = &mut self.peaks[1 - side];
        if opposite.top == !top {
            opposite.top = !limit;
        } else if opposite.second == !top {
            opposite.second = !limit;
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

    /// One value.
    #[track_caller]
    pub fn get(&mut self, at: usize) -> i64 {
        check_index(at, self.len);
        self.sum(at..=at)
    }

    /// The sum of a range.
    #[track_caller]
    pub fn sum(&mut self, range: impl RangeBounds<usize>) -> i64 {
        let sum = self.fold(range, 0, |sum, node| sum + node.sum);
        i64::try_from(sum).expect("the sum does not fit an i64")
    }

    /// The least value of a range, or `i64::MAX` if it is empty.
    #[track_caller]
    pub fn min(&mut self, range: impl RangeBounds<usize>) -> i64 {
        self.fold(range, i64::MAX, |least, node| least.min(!node.peaks[LOW].top))
    }

    /// The greatest value of a range, or `i64::MIN` if it is empty.
    #[track_caller]
    pub fn max(&mut self, range: impl RangeBounds<usize>) -> i64 {
        self.fold(range, i64::MIN, |greatest, node| greatest.max(node.peaks[HIGH].top))
    }

    #[inline]
    #[track_caller]
    fn cap(&mut self, range: impl RangeBounds<usize>, side: usize, limit: i64) {
        self.visit(range, |node, _| {
            let only_the_top_changes = node.peaks[side].second < limit || node.is_flat();
            if only_the_top_changes {
                node.cap(side, limit);
            }
            only_the_top_changes
        });
    }

    #[track_caller]
    fn fold<T: Copy, F>(&mut self, range: impl RangeBounds<usize>, mut folded: T, extend: F) -> T
    where
        F: Fn(T, &Node) -> T,
    {
        self.visit(range, |node, _| {
            folded = extend(folded, node);
            true
        });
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
            self.visit_below(1, 0..self.nodes.len() / 2, &range, &mut settle);
        }
    }

    fn visit_below<S>(
        &mut self,
        node: usize,
        block: Range<usize>,
        range: &Range<usize>,
        settle: &mut S,
    ) where
        S: FnMut(&mut Node, usize) -> bool,
    {
        let is_within = range.start <= block.start && block.end <= range.end;
        if is_within && settle(&mut self.nodes[node], block.len()) {
            return;
        }
        let middle = block.start + block.len() / 2;
        self.push(node, block.len() / 2);
        if range.start < middle {
            self.visit_below(2 * node, block.start..middle, range, settle);
        }
        if middle < range.end {
            self.visit_below(2 * node + 1, middle..block.end, range, settle);
        }
        self.nodes[node] = self.nodes[2 * node].with(&self.nodes[2 * node + 1]);
    }

    #[inline]
    fn push(&mut self, node: usize, child_len: usize) {
        let parent @ Node { peaks, pending, .. } = self.nodes[node];
        let children = &mut self.nodes[2 * node..2 * node + 2];
        if parent.is_flat() {
            return children.fill(Node::flat(peaks[HIGH].top, child_len));
        }
        for child in children {
            // The caps go first, so that an `i64::MAX` that was capped has nothing added.
            child.cap(HIGH, peaks[HIGH].top - pending);
            child.cap(LOW, peaks[LOW].top + pending);
            if pending != 0 {
                child.add(pending, child_len);
            }
        }
    }
}

impl Debug for BeatsTree {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut copy = self.clone();
        formatter.debug_list().entries((0..self.len).map(|at| copy.get(at))).finish()
    }
}
