//! The type in which to add up numbers of a narrower one.
//!
//! - Known as: wide sums.
//! - Needs: a built-in number, or a `Mint`.
//! - Time: O(1).
//! - Proven on: the random tests.

use super::mint::Residue;
use super::modulus::Modulo;
use std::ops::{Add, Sub};

/// A number whose sums are kept in 64 bits or more.
pub trait Widen {
    /// `u64`, `i64` or `f64`, unless it is that wide itself, or cannot overflow.
    type Sum: Copy + Default + Add<Output = Self::Sum> + Sub<Output = Self::Sum>;
    /// The same number in that type.
    fn widen(self) -> Self::Sum;
}

macro_rules! widen {
    ($($sum:ty: $($kind:ty)*),*) => {$($(
        impl Widen for $kind {
            type Sum = $sum;
            fn widen(self) -> $sum {
                self as $sum
            }
        }
    )*)*};
}
widen!(u64: u8 u16 u32 u64, i64: i8 i16 i32 i64, f64: f32 f64);
widen!(usize: usize, isize: isize, u128: u128, i128: i128);

impl<M: Modulo> Widen for Residue<M> {
    type Sum = Self;
    fn widen(self) -> Self {
        self
    }
}
