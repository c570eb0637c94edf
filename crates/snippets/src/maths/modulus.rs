//! A modulus with its reciprocal, and two ways to a remainder that need no division.
//!
//! - Known as: fast remainder.
//! - Needs: a modulus from 1 to 2³¹. Another `Fixed` does not compile.
//! - Time: O(1).
//! - Proven on: yosupo-convolution-mod, yosupo-pow-of-matrix.

/// A type that stands for a modulus M.
pub trait Modulo: Copy + Default + Eq {
    /// The modulus.
    fn modulus() -> u32;

    /// What `reciprocal_of` gives for it.
    fn reciprocal() -> (u64, u32);

    /// Any number modulo M.
    fn reduce(number: u64) -> u32;

    /// A number below 2M, modulo M.
    fn reduce_once(number: u32) -> u32;

    /// The product of two numbers below M, modulo M: the fractional part of value × (factor / M),
    /// times M. With one factor for many values, a loop takes several of them at a time.
    #[inline]
    fn scale(value: u32, factor: u32) -> u32 {
        let (high, low) = Self::reciprocal();
        let carried = (u64::from(factor) * u64::from(low)) >> 32;
        // A little more than factor / M, in units of 2⁻⁶⁴. Wrapping drops the whole part.
        let ratio = u64::from(factor).wrapping_mul(high).wrapping_add(carried + 2);
        let fraction = u64::from(value).wrapping_mul(ratio);
        // Vectors multiply only 32 bits. Rounding up to those keeps the error below 1 / M.
        let rounded = ((fraction >> 32) as u32).wrapping_add(1);
        ((u64::from(rounded) * u64::from(Self::modulus())) >> 32) as u32
    }
}

/// A little less than 1 / modulus: its first 64 bits after the point, and the next 32.
pub const fn reciprocal_of(modulus: u32) -> (u64, u32) {
    assert!(1 <= modulus && modulus <= 1 << 31, "the modulus must be within 1..=2^31");
    let bits = ((1 << 96) - 1) / modulus as u128;
    ((bits >> 32) as u64, bits as u32)
}

/// A modulus that is known when compiling.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Fixed<const M: u32>;

impl<const M: u32> Fixed<M> {
    const RECIPROCAL: (u64, u32) = reciprocal_of(M);
}

impl<const M: u32> Modulo for Fixed<M> {
    #[inline]
    fn modulus() -> u32 {
        // Naming the constant is what checks the modulus.
        let _ = Self::RECIPROCAL;
        M
    }

    #[inline]
    fn reciprocal() -> (u64, u32) {
        Self::RECIPROCAL
    }

    /// The compiler turns this division into products.
    #[inline]
    fn reduce(number: u64) -> u32 {
        (number % u64::from(Self::modulus())) as u32
    }

    #[inline]
    fn reduce_once(number: u32) -> u32 {
        number.checked_sub(M).unwrap_or(number)
    }
}
