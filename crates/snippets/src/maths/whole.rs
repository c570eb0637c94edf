//! One trait for the built-in integers, so that a snippet takes whichever a solution has.
//!
//! - Known as: integer trait.
//! - Needs: any integer type but `u128`.
//! - Time: O(1).
//! - Proven on: yosupo-binomial-coefficient-prime-mod.

use std::fmt::Display;

/// A built-in integer. Its default is zero.
pub trait Whole: Copy + Ord + Default + Display {
    /// The same number, in a type that holds them all.
    fn to_wide(self) -> i128;
}

macro_rules! whole {
    ($($kind:ident)*) => {$(
        impl Whole for $kind {
            #[inline]
            fn to_wide(self) -> i128 {
                self as i128
            }
        }
    )*};
}
whole!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize i128);
