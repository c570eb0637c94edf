//! How both segment trees cover a range, and search, with the blocks of a perfect binary tree.
//!
//! Node 1 is the root, node `k` has the children `2k` and `2k + 1`, and the value `at` is node
//! `leaves + at`. A node at `level` covers 2^level values.
//!
//! - Known as: nodes of a segment tree.
//! - Needs: a power of two as `leaves`, and a test that holds for the identity, or it panics.
//! - Time: O(log n) blocks.
//! - Proven on: the random tests.

use std::iter::from_fn;
use std::ops::Range;

/// A node and its level.
pub type Block = (usize, u32);

/// The fewest blocks that make up a range: those from its start on, and those from its end back.
///
/// They follow from the bits of the ends, with no branch for each level, which would be at random.
#[inline]
pub fn cover(
    range: Range<usize>,
    leaves: usize,
) -> (impl Iterator<Item = Block>, impl Iterator<Item = Block>) {
    let (mut start, mut end) = (leaves + range.start, leaves + range.end);
    // The roundest boundary within the range lies where the ends first differ.
    let parting = (start ^ end).checked_ilog2().unwrap_or(0);
    let middle = end >> parting << parting;
    let from_the_start = from_fn(move || {
        if start >= middle {
            return None;
        }
        let level = (middle - start).trailing_zeros();
        start += 1 << level;
        Some(((start >> level) - 1, level))
    });
    let from_the_end = from_fn(move || {
        if end <= middle {
            return None;
        }
        let level = end.trailing_zeros();
        end -= 1 << level;
        Some((end >> level, level))
    });
    (from_the_start, from_the_end)
}

/// A search for the longest range whose fold passes a test.
pub struct Reach<T, H> {
    /// The width of the tree.
    pub leaves: usize,
    /// The fold of an empty range.
    pub identity: T,
    /// The test.
    pub holds: H,
}

impl<T: Clone, H: FnMut(T) -> bool> Reach<T, H> {
    /// Where that range ends, if it begins at `start`. `extend(fold, node, level)` adds a block to
    /// a fold. After a block that fails the test, only parts of that block follow.
    #[track_caller]
    pub fn right(mut self, start: usize, mut extend: impl FnMut(T, usize, u32) -> T) -> usize {
        assert!((self.holds)(self.identity.clone()), "the test must hold for an empty range");
        let mut folded = self.identity;
        let mut end = start;
        let mut highest = self.leaves.ilog2();
        while end < self.leaves {
            let level = end.trailing_zeros().min(highest);
            let longer = extend(folded.clone(), (self.leaves + end) >> level, level);
            if (self.holds)(longer.clone()) {
                folded = longer;
                end += 1 << level;
            } else if level == 0 {
                break;
            } else {
                highest = level - 1;
            }
        }
        end
    }

    /// Where that range begins, if it ends at `end`.
    #[track_caller]
    pub fn left(self, end: usize, mut extend: impl FnMut(T, usize, u32) -> T) -> usize {
        let leaves = self.leaves;
        // It is the same search in a mirror, where each level's nodes come in the opposite order.
        let mirrored = |node: usize, level: u32| node ^ ((leaves >> level) - 1);
        let extend_left = |folded, node, level| extend(folded, mirrored(node, level), level);
        leaves - self.right(leaves - end, extend_left)
    }
}
