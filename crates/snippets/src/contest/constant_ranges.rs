//! Splits a range into the parts on which a monotone function is constant.
//!
//! - Known as: constant intervals, steps of a function.
//! - Needs: a function that never returns to a value that it has left.
//! - Time: O(k log w) calls of it, for k parts of a range of width w.
//! - Proven on: the random tests.
//!
//! ```
//! let parts = snippets::constant_ranges(3..=10, |x| 10 / x);
//! assert_eq!(parts, [(3..=3, 3), (4..=5, 2), (6..=10, 1)]);
//! ```

use super::bounded::{forward_span, Bounded};
use std::ops::{RangeBounds, RangeInclusive};

/// Each widest part with its value, from left to right.
#[track_caller]
pub fn constant_ranges<T: Bounded, V: PartialEq>(
    range: impl RangeBounds<T>,
    mut function: impl FnMut(T) -> V,
) -> Vec<(RangeInclusive<T>, V)> {
    let range = forward_span(range);
    let mut parts = Vec::new();
    if range.is_empty() {
        return parts;
    }
    let mut probe = |x: i128| (x, function(T::from_wide(x)));
    // The function is `value` on `first..=last`. Further probes wait in `ahead`, the nearest on top.
    let (mut first, mut value) = probe(range.start);
    let (mut last, mut ahead) = (first, vec![probe(range.end - 1)]);
    while let Some((x, there)) = ahead.pop() {
        if there == value {
            last = x;
        } else if x == last + 1 {
            parts.push((T::from_wide(first)..=T::from_wide(last), value));
            (first, last, value) = (x, x, there);
        } else {
            ahead.extend([(x, there), probe(last + (x.abs_diff(last) / 2) as i128)]);
        }
    }
    parts.push((T::from_wide(first)..=T::from_wide(last), value));
    parts
}
