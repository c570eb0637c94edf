//! Division that rounds down or up, and the ranges of divisors that give one quotient.
//!
//! - Known as: floor division, ceiling division, div_floor, div_ceil, harmonic lemma, quotient blocks.
//! - Needs: any integer type but `u128`, a divisor that is not 0, and no negative n for the ranges.
//! - Time: O(1), and O(√n) for all the ranges.
//! - Proven on: yosupo-enumerate-quotients.
//!
//! ```
//! use snippets::{ceil_div, floor_div, quotient_ranges};
//!
//! assert_eq!((floor_div(-7, 2), ceil_div(7, 2)), (-4, 4));
//! assert_eq!(Vec::from_iter(quotient_ranges(5)), [(1..=1, 5), (2..=2, 2), (3..=5, 1)]);
//! ```

use super::arithmetic::Integer;
use std::iter::successors;
use std::ops::RangeInclusive;

/// a / b, rounded down. Rust's `/` rounds towards zero.
#[track_caller]
pub fn floor_div<T: Integer>(a: T, b: T) -> T {
    a / nonzero(b) - T::from_wide((rest_sign(a, b) < 0).into())
}

/// a / b, rounded up.
#[track_caller]
pub fn ceil_div<T: Integer>(a: T, b: T) -> T {
    a / nonzero(b) + T::from_wide((rest_sign(a, b) > 0).into())
}

/// Each range of `1..=n` on which n / x is the same, ascending, with that quotient.
#[track_caller]
pub fn quotient_ranges<T: Integer>(n: T) -> impl Iterator<Item = (RangeInclusive<T>, T)> {
    assert!(n >= T::default(), "{} is negative", n);
    let one = T::from_wide(1);
    let after = move |last: T| {
        (last < n).then(|| {
            let quotient = n / (last + one);
            (last + one..=n / quotient, quotient)
        })
    };
    successors(after(T::default()), move |(range, _)| after(*range.end()))
}

/// The sign of what `/` drops.
fn rest_sign<T: Integer>(a: T, b: T) -> i128 {
    (a % b).to_wide().signum() * b.to_wide().signum()
}

#[track_caller]
fn nonzero<T: Integer>(divisor: T) -> T {
    assert!(divisor != T::default(), "the divisor is 0");
    divisor
}
