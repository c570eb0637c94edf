//! Powers under any associative operation, by repeated squaring.
//!
//! - Known as: binary exponentiation, fast power.
//! - Needs: an associative `times` whose identity is `one`, and an exponent from 0 up, of any
//!   integer type.
//! - Time: at most 2 log₂(exponent) + 1 calls of `times`.
//! - Proven on: yosupo-pow-of-matrix.
//!
//! ```
//! let repeated = snippets::power("ab".to_string(), 3, String::new(), |a, b| a.clone() + b);
//! assert_eq!(repeated, "ababab");
//! ```

use std::convert::TryInto;

/// `exponent` copies of `base`, combined by `times`.
#[inline]
#[track_caller]
pub fn power<T>(base: T, exponent: impl TryInto<u128>, one: T, times: impl Fn(&T, &T) -> T) -> T {
    let Ok(bits) = exponent.try_into() else { panic!("the exponent is negative") };
    // Two halves are quicker than one wide integer, since the upper one is nearly always zero.
    let (mut low, mut high) = (bits as u64, (bits >> 64) as u64);
    let (mut result, mut square) = (one, base);
    loop {
        if low & 1 == 1 {
            result = times(&result, &square);
        }
        (low, high) = ((low >> 1) | (high << 63), high >> 1);
        // One more square could overflow where the result does not.
        if low == 0 && high == 0 {
            return result;
        }
        square = times(&square, &square);
    }
}
