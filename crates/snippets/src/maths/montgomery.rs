//! Products modulo an odd number of 64 bits, without a division.
//!
//! A number x is kept as x · 2⁶⁴, and such forms add and compare for equality as numbers do.
//!
//! - Known as: Montgomery multiplication.
//! - Needs: an odd modulus, or it panics.
//! - Time: three multiplications a product.
//! - Proven on: yosupo-factorize.

/// A modulus, with its inverse modulo 2⁶⁴.
#[derive(Clone, Copy)]
pub struct Montgomery {
    modulus: u64,
    inverse: u64,
}

impl Montgomery {
    /// Prepares a modulus.
    #[track_caller]
    pub const fn new(modulus: u64) -> Self {
        assert!(modulus % 2 == 1, "the modulus is even");
        // It starts with 3 bits right, and each of Newton's steps doubles them.
        let mut inverse = modulus;
        while modulus.wrapping_mul(inverse) != 1 {
            inverse = inverse.wrapping_mul(2_u64.wrapping_sub(modulus.wrapping_mul(inverse)));
        }
        Self { modulus, inverse }
    }

    /// The form of a number.
    pub fn encode(self, value: u64) -> u64 {
        ((u128::from(value) << 64) % u128::from(self.modulus)) as u64
    }

    /// The form of a product.
    #[inline]
    pub fn multiply(self, a: u64, b: u64) -> u64 {
        let product = u128::from(a) * u128::from(b);
        self.reduce((product >> 64) as u64, product as u64)
    }

    /// The form of a² - b. It subtracts b while the reduction is still under way.
    #[inline]
    pub fn square_minus(self, a: u64, b: u64) -> u64 {
        let square = u128::from(a) * u128::from(a);
        self.reduce(self.subtract((square >> 64) as u64, b), square as u64)
    }

    /// The number with these halves, over 2⁶⁴.
    #[inline]
    fn reduce(self, high: u64, low: u64) -> u64 {
        // This multiple has the same low half, so only the high halves differ.
        let multiple = u128::from(low.wrapping_mul(self.inverse)) * u128::from(self.modulus);
        self.subtract(high, (multiple >> 64) as u64)
    }

    /// The form of a difference.
    #[inline]
    pub fn subtract(self, a: u64, b: u64) -> u64 {
        let (difference, has_wrapped) = a.overflowing_sub(b);
        if has_wrapped {
            difference.wrapping_add(self.modulus)
        } else {
            difference
        }
    }
}
