//! One trait for the built-in integers, so that a snippet takes whichever a solution has.
//!
//! - Known as: integer trait.
//! - Needs: any integer type but `u128`. No range holds `i128::MAX`.
//! - Time: O(1).
//! - Proven on: yosupo-binomial-coefficient-prime-mod, yosupo-line-add-get-min.

use std::fmt::Display;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::{Range, RangeBounds};

/// A built-in integer. Its default is zero.
pub trait Whole: Copy + Ord + Default + Display {
    /// Its `MIN`.
    const LEAST: Self;
    /// Its `MAX`.
    const GREATEST: Self;
    /// The same number, in a type that holds them all.
    fn to_wide(self) -> i128;
    /// The way back, for a number that fits.
    fn from_wide(wide: i128) -> Self;
}

macro_rules! whole {
    ($($kind:ident)*) => {$(
        impl Whole for $kind {
            const LEAST: Self = $kind::MIN;
            const GREATEST: Self = $kind::MAX;
            #[inline]
            fn to_wide(self) -> i128 {
                self as i128
            }
            #[inline]
            fn from_wide(wide: i128) -> Self {
                wide as $kind
            }
        }
    )*};
}
whole!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize i128);

/// Any range of integers as `start..end`. An open end is that of the type.
pub fn span<T: Whole>(range: impl RangeBounds<T>) -> Range<i128> {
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
pub fn forward_span<T: Whole>(range: impl RangeBounds<T>) -> Range<i128> {
    let range = span(range);
    assert!(range.start <= range.end, "the range {:?} runs backwards", range);
    range
}
