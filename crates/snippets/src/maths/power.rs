//! Powers under any associative operation, by repeated squaring.
//!
//! - Known as: binary exponentiation, fast power.
//! - Needs: an associative `combine` with its identity, and an exponent from 0 up, of any
//!   integer type.
//! - Time: at most 2 log₂(exponent) + 1 calls of `combine`.
//! - Proven on: yosupo-pow-of-matrix.
//!
//! ```
//! let repeated = snippets::power("ab".to_string(), 3, String::new(), |a, b| a.clone() + b);
//! assert_eq!(repeated, "ababab");
//! ```

use super::whole::Whole;

/// Any built-in integer, `u128` too.
pub trait Exponent: Copy {
    /// Whether it is negative.
    fn is_below_zero(self) -> bool;
    /// Its absolute value.
    fn size(self) -> u128;
}

impl<T: Whole> Exponent for T {
    fn is_below_zero(self) -> bool {
        self < T::default()
    }
    fn size(self) -> u128 {
        self.to_wide().unsigned_abs()
    }
}

impl Exponent for u128 {
    fn is_below_zero(self) -> bool {
        false
    }
    fn size(self) -> u128 {
        self
    }
}

/// `exponent` copies of `base`, combined.
#[inline]
#[track_caller]
pub fn power<T>(base: T, exponent: impl Exponent, identity: T, combine: impl Fn(&T, &T) -> T) -> T {
    assert!(!exponent.is_below_zero(), "the exponent -{} is negative", exponent.size());
    raised(base, exponent.size(), identity, combine)
}

#[inline]
pub(super) fn raised<T>(base: T, mut bits: u128, identity: T, combine: impl Fn(&T, &T) -> T) -> T {
    let (mut result, mut square) = (identity, base);
    loop {
        if bits & 1 == 1 {
            result = combine(&result, &square);
        }
        bits >>= 1;
        // One more square could overflow where the result does not.
        if bits == 0 {
            return result;
        }
        square = combine(&square, &square);
    }
}
