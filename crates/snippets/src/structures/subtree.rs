//! A node of a tree over ranges, with the indices that it covers.
//!
//! - Known as: node span.
//! - Needs: nothing.
//! - Time: O(1).
//! - Proven on: yosupo-persistent-range-affine-range-sum.

use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Subtree {
    pub node: u32,
    pub start: usize,
    pub end: usize,
}

impl Subtree {
    #[inline]
    pub fn len(self) -> usize {
        self.end - self.start
    }

    /// The number of its indices within a range.
    #[inline]
    pub fn overlap(self, range: &Range<usize>) -> usize {
        self.end.min(range.end).saturating_sub(self.start.max(range.start))
    }

    /// Its children, of which the right one starts at `middle`.
    #[inline]
    pub fn parts(self, [left, right]: [u32; 2], middle: usize) -> [Self; 2] {
        [Self { node: left, end: middle, ..self }, Self { node: right, start: middle, ..self }]
    }
}
