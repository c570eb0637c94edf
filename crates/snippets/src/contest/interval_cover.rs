//! The fewest of some intervals that together cover another.
//!
//! - Known as: interval covering, greedy cover.
//! - Needs: a target that runs forwards, and no NaN, or it panics.
//! - Time: O(n log n).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{interval_cover, interval_cover_real};
//!
//! assert_eq!(interval_cover(1..=6, [4..=9, 2..=4, 0..=3]), Some(vec![2, 0]));
//! assert_eq!(interval_cover_real((1.0, 6.0), &[(4.0, 9.0), (0.0, 3.0)]), None);
//! ```

use super::bounded::{forward_span, span, Bounded};
use std::ops::RangeBounds;

/// The indices of the fewest ranges that hold every integer of the target, from left to right.
#[track_caller]
pub fn interval_cover<T: Bounded>(
    target: impl RangeBounds<T>,
    ranges: impl IntoIterator<Item = impl RangeBounds<T>>,
) -> Option<Vec<usize>> {
    let target = forward_span(target);
    if target.is_empty() {
        return Some(Vec::new());
    }
    let ends: Vec<(i128, i128)> =
        ranges.into_iter().map(span).map(|it| (it.start, it.end)).collect();
    interval_cover_real((target.start, target.end), &ends)
}

/// The same on the real line, where each interval is `(low, high)` and holds both its ends.
#[track_caller]
pub fn interval_cover_real<T: Copy + PartialOrd>(
    (low, high): (T, T),
    intervals: &[(T, T)],
) -> Option<Vec<usize>> {
    assert!(low <= high, "the target runs backwards, or has a NaN");
    assert!(intervals.iter().all(|(a, b)| a.partial_cmp(b).is_some()), "an interval has a NaN");
    let mut by_start: Vec<usize> = (0..intervals.len()).collect();
    by_start.sort_unstable_by(|&a, &b| intervals[a].0.partial_cmp(&intervals[b].0).unwrap());
    let mut unused = by_start.into_iter().peekable();
    let (mut chosen, mut reached) = (Vec::new(), low);
    loop {
        let touching = std::iter::from_fn(|| unused.next_if(|&at| intervals[at].0 <= reached));
        let best = touching.reduce(|a, b| if intervals[b].1 > intervals[a].1 { b } else { a })?;
        if intervals[best].1 < reached {
            return None;
        }
        chosen.push(best);
        reached = intervals[best].1;
        if reached >= high {
            return Some(chosen);
        }
    }
}
