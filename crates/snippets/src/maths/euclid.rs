//! Greatest common divisors, and powers and inverses modulo a plain integer.
//!
//! - Known as: greatest common divisor, extended Euclid, extgcd, Bézout, modpow, modinv, inverse.
//! - Needs: results that fit the type, no signed `MIN`, a modulus from 1 to 2⁶⁴, and no negative
//!   exponent.
//! - Time: O(log) of the arguments.
//! - Proven on: yosupo-factorize, yosupo-binomial-coefficient-prime-mod.
//!
//! ```
//! use snippets::{extended_gcd, gcd, lcm, mod_inverse, mod_pow};
//!
//! assert_eq!((gcd(12, -18), lcm(4, 6), extended_gcd(12, 18)), (6, 12, (6, -1, 1)));
//! assert_eq!((mod_pow(2, 10, 1000), mod_inverse(3, 10), mod_inverse(4, 10)), (24, Some(7), None));
//! ```

use super::arithmetic::Integer;
use super::power::power;
use super::whole::Whole;
use std::convert::TryInto;
use std::ops::{Neg, Rem, Sub};

/// The greatest common divisor, which is never negative. That of two zeros is 0.
pub fn gcd<T: Copy + Default + Ord + Rem<Output = T> + Sub<Output = T>>(mut a: T, mut b: T) -> T {
    let zero = T::default();
    while b != zero {
        (a, b) = (b, a % b);
    }
    if a < zero {
        zero - a
    } else {
        a
    }
}

/// The least common multiple, which is never negative. It is 0 if either is.
#[track_caller]
pub fn lcm<T: Integer>(a: T, b: T) -> T {
    if a == T::default() {
        return a;
    }
    let multiple = (a / gcd(a, b)).to_wide().checked_mul(b.to_wide()).map(i128::abs);
    let fitting = multiple.filter(|&multiple| multiple <= T::GREATEST.to_wide());
    T::from_wide(fitting.expect("the least common multiple does not fit the type"))
}

/// `(g, x, y)` with `a * x + b * y == g == gcd(a, b)`. No x and y are smaller.
pub fn extended_gcd<T: Integer + Neg<Output = T>>(a: T, b: T) -> (T, T, T) {
    let (zero, one) = (T::default(), T::from_wide(1));
    // Each is a remainder, with the factors of a and b that make it.
    let (mut last, mut next) = ((a, one, zero), (b, zero, one));
    while next.0 != zero {
        let times = last.0 / next.0;
        let rest = (last.0 - times * next.0, last.1 - times * next.1, last.2 - times * next.2);
        (last, next) = (next, rest);
    }
    if last.0 < zero {
        (-last.0, -last.1, -last.2)
    } else {
        last
    }
}

/// `base` to the power `exponent`, in `0..modulus`.
#[track_caller]
pub fn mod_pow<T: Integer>(base: T, exponent: impl TryInto<u128>, modulus: T) -> T {
    let modulus = checked(modulus);
    let base = base.to_wide().rem_euclid(modulus) as u128;
    let modulus = modulus as u128;
    T::from_wide(power(base, exponent, 1 % modulus, |a, b| a * b % modulus) as i128)
}

/// The x in `0..modulus` with `value * x ≡ 1`, if the two are coprime.
#[track_caller]
pub fn mod_inverse<T: Integer>(value: T, modulus: T) -> Option<T> {
    let modulus = checked(modulus);
    let (divisor, inverse, _) = extended_gcd(value.to_wide().rem_euclid(modulus), modulus);
    (divisor == 1).then(|| T::from_wide(inverse.rem_euclid(modulus)))
}

#[track_caller]
pub(super) fn checked(modulus: impl Whole) -> i128 {
    let modulus = modulus.to_wide();
    assert!((1..=1 << 64).contains(&modulus), "the modulus {} is outside 1..=2^64", modulus);
    modulus
}
