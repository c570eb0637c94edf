//! Turns any Rust range into `start..end`, and checks it and single indices against a length.
//!
//! - Known as: range checks.
//! - Needs: a range that does not run backwards or past the end. One that does panics.
//! - Time: O(1).
//! - Proven on: yosupo-point-add-range-sum, yosupo-staticrmq.

use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::{Range, RangeBounds};

/// The indices that `range` names among `0..len`.
#[inline]
#[track_caller]
pub fn indices(range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let start = match range.start_bound() {
        Included(&start) => start,
        Excluded(&before) => before.saturating_add(1),
        Unbounded => 0,
    };
    let end = match range.end_bound() {
        Included(&last) => last.saturating_add(1),
        Excluded(&end) => end,
        Unbounded => len,
    };
    assert!(start <= end && end <= len, "{}..{} is no range within 0..{}", start, end, len);
    start..end
}

/// Panics unless `at` is among `0..len`.
#[inline]
#[track_caller]
pub fn check_index(at: usize, len: usize) {
    assert!(at < len, "{} is outside 0..{}", at, len);
}
