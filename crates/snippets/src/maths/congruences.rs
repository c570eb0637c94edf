//! The Chinese remainder theorem, and linear congruences.
//!
//! - Known as: CRT, Garner, system of congruences, modular linear equation, Chinese remainder
//!   theorem.
//! - Needs: moduli from 1 to 2⁶⁴, which need not be coprime. Their least common multiple must fit
//!   the type, or it panics, so take `i128` for large ones.
//! - Time: O(log) a congruence.
//! - Proven on: yosupo-binomial-coefficient.
//!
//! ```
//! use snippets::{chinese_remainder, linear_congruence};
//!
//! assert_eq!(chinese_remainder(&[(2, 6), (0, 4)]), Some((8, 12)));
//! assert_eq!(chinese_remainder(&[(2, 6), (1, 4)]), None);
//! assert_eq!(linear_congruence(4, 2, 10), Some((3, 5)));
//! ```

use super::arithmetic::Integer;
use super::euclid::{checked, extended_gcd};

/// The least x from 0 on that leaves each remainder by its modulus, and the period of all such x.
#[track_caller]
pub fn chinese_remainder<T: Integer>(congruences: &[(T, T)]) -> Option<(T, T)> {
    let (mut least, mut period): (i128, i128) = (0, 1);
    for &(remainder, modulus) in congruences {
        let modulus = checked(modulus);
        let missing = remainder.to_wide().rem_euclid(modulus) - least;
        let (steps, growth) = linear_congruence(period, missing, modulus)?;
        let grown = period.checked_mul(growth).filter(|&grown| grown <= T::GREATEST.to_wide());
        let grown = grown.expect("the least common multiple does not fit the type");
        (least, period) = (least + steps * period, grown);
    }
    Some((T::from_wide(least), T::from_wide(period)))
}

/// The least x from 0 on with `factor * x ≡ target`, and the period of all such x.
#[track_caller]
pub fn linear_congruence<T: Integer>(factor: T, target: T, modulus: T) -> Option<(T, T)> {
    let modulus = checked(modulus);
    let [factor, target] = [factor, target].map(|number| number.to_wide().rem_euclid(modulus));
    let (divisor, inverse, _) = extended_gcd(factor, modulus);
    let period = modulus / divisor;
    // The inverse is within ±period / 2, so the product fits.
    let least = (target / divisor * inverse).rem_euclid(period);
    (target % divisor == 0).then(|| (T::from_wide(least), T::from_wide(period)))
}
