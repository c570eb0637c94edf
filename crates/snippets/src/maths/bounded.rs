//! The limits of the built-in integers, and their ranges in one wide type.
//!
//! - Known as: numeric limits.
//! - Needs: any integer type but `u128`. No range holds `i128::MAX`.
//! - Time: O(1).
//! - Proven on: yosupo-line-add-get-min.

use super::whole::Whole;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::{Range, RangeBounds};

/// A built-in integer, for a snippet that makes such numbers as well as takes them.
pub trait Bounded: Whole {
    /// Its `MIN`.
    const LEAST: Self;
    /// Its `MAX`.
    const GREATEST: Self;
    /// The way back from `to_wide`, for a number that fits.
    fn from_wide(wide: i128) -> Self;
}

macro_rules! bounded {
    ($($kind:ident)*) => {$(
        impl Bounded for $kind {
            const LEAST: Self = $kind::MIN;
            const GREATEST: Self = $kind::MAX;
            #[inline]
            fn from_wide(wide: i128) -> Self {
                wide as $kind
            }
        }
    )*};
}
bounded!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize i128);

/// Any range of integers as `start..end`. An open end is that of the type.
/// No end lies past `i128::MAX`, so that one number is left out.
pub fn span<T: Bounded>(range: impl RangeBounds<T>) -> Range<i128> {
    let start = match range.start_bound() {
        Included(start) => start.to_wide(),
        Excluded(before) => before.to_wide().saturating_add(1),
        Unbounded => T::LEAST.to_wide(),
    };
    let end = match range.end_bound() {
        Included(last) => last.to_wide().saturating_add(1),
        Excluded(end) => end.to_wide(),
        Unbounded => T::GREATEST.to_wide().saturating_add(1),
    };
    start..end
}

/// The same for a range that must not run backwards.
#[track_caller]
pub fn forward_span<T: Bounded>(range: impl RangeBounds<T>) -> Range<i128> {
    let range = span(range);
    assert!(range.start <= range.end, "the range {:?} runs backwards", range);
    range
}
