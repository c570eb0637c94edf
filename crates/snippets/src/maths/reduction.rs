//! How a modular integer is kept and multiplied, and Montgomery's way for a fixed modulus.
//!
//! With an odd modulus, x is kept as x · 2³². A product then needs only multiplications of 32 bits,
//! which a processor does several at a time. An even modulus falls back on `%`.
//!
//! - Needs: a modulus from 1 to 2³¹. Another does not compile.
//! - Time: O(1).
//! - Proven on: yosupo-convolution-mod, yosupo-pow-of-matrix.
//!
//! ```
//! use snippets::reduction::{Fixed, Reduction};
//!
//! let (three, five) = (Fixed::<7>::encode(3), Fixed::<7>::encode(5));
//! assert_eq!(Fixed::<7>::decode(Fixed::<7>::multiply(three, five)), 1);
//! ```

/// A modulus, and a form of the numbers below it in which sums stay sums.
pub trait Reduction: Copy + Default + Eq {
    /// The modulus.
    fn modulus() -> u32;
    /// The form of any number.
    fn encode(value: u32) -> u32;
    /// The number of a form.
    fn decode(form: u32) -> u32;
    /// The form of a product.
    fn multiply(a: u32, b: u32) -> u32;
}

/// A modulus that is known when compiling.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Fixed<const M: u32>;

impl<const M: u32> Fixed<M> {
    /// What `encode` multiplies by, to make up for the 2³² that `multiply` takes away.
    const SCALE: u32 = {
        assert!(1 <= M && M <= 1 << 31, "the modulus must be within 1..=2^31");
        if M % 2 == 1 {
            ((1 << 64) % M as u128) as u32
        } else {
            1
        }
    };

    /// The inverse of an odd `M` modulo 2³². Each of Newton's steps doubles the bits that are right.
    const INVERSE: u32 = {
        let (mut inverse, mut bits) = (M, 3);
        while bits < 32 {
            inverse = inverse.wrapping_mul(2_u32.wrapping_sub(M.wrapping_mul(inverse)));
            bits *= 2;
        }
        inverse
    };
}

impl<const M: u32> Reduction for Fixed<M> {
    #[inline(always)]
    fn modulus() -> u32 {
        M
    }

    #[inline(always)]
    fn encode(value: u32) -> u32 {
        Self::multiply(value, Self::SCALE)
    }

    #[inline(always)]
    fn decode(form: u32) -> u32 {
        Self::multiply(form, 1)
    }

    #[inline(always)]
    fn multiply(a: u32, b: u32) -> u32 {
        let product = u64::from(a) * u64::from(b);
        if M % 2 == 0 {
            return (product % u64::from(M)) as u32;
        }
        // This multiple of M has the product's low half, so their difference divides by 2³².
        let multiple = u64::from((product as u32).wrapping_mul(Self::INVERSE)) * u64::from(M);
        let quotient = (product.wrapping_sub(multiple) >> 32) as u32;
        quotient.min(quotient.wrapping_add(M))
    }
}
