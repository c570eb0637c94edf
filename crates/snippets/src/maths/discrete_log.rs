//! The least exponent that takes a base to a target, modulo any number.
//!
//! - Known as: discrete logarithm, baby-step giant-step, BSGS, modlog, dlog.
//! - Needs: a modulus from 1 to 10¹⁴, which need not be coprime to the base. 0⁰ is 1.
//! - Time: O(√m).
//! - Memory: about 40 √m bytes.
//! - Proven on: yosupo-discrete-logarithm-mod.
//!
//! ```
//! use snippets::discrete_log;
//!
//! assert_eq!((discrete_log(2, 6, 10), discrete_log(2, 3, 10)), (Some(4), None));
//! ```

use super::arithmetic::Integer;
use super::euclid::{gcd, mod_pow};
use super::hash::FastMap;
use std::iter::successors;

/// The least k from 0 on with `base^k ≡ target`, if there is any.
#[track_caller]
pub fn discrete_log<T: Integer>(base: T, target: T, modulus: T) -> Option<T> {
    let wide = modulus.to_wide();
    assert!((1..=10_i128.pow(14)).contains(&wide), "the modulus {} is outside 1..=10^14", modulus);
    let [base, mut target] = [base, target].map(|number| number.to_wide().rem_euclid(wide) as u64);
    let mut modulus = wide as u64;
    // What the base shares with the modulus is divided out, which leaves `factor * base^k ≡ target`.
    let (mut factor, mut taken) = (1 % modulus, 0);
    while factor != target {
        let shared = gcd(base, modulus);
        if shared == 1 {
            taken += coprime_log(factor, base, target, modulus)?;
            break;
        }
        if target % shared != 0 {
            return None;
        }
        (target, modulus, taken) = (target / shared, modulus / shared, taken + 1);
        factor = product(factor, base / shared, modulus);
    }
    Some(T::from_wide(taken.into()))
}

/// The least k from 1 on with `factor * base^k ≡ target`. It is some strides less a few steps.
fn coprime_log(factor: u64, base: u64, target: u64, modulus: u64) -> Option<u64> {
    let stride = (modulus as f64 / 2.0).sqrt() as u64 + 1;
    let walk =
        |from: u64, by: u64| successors(Some(from), move |&at| Some(product(at, by, modulus)));
    let steps_to: FastMap<u64, u64> = walk(target, base).zip(0..stride).collect();
    let strides = walk(factor, mod_pow(base, stride, modulus)).zip(0..=modulus / stride + 1);
    strides.skip(1).find_map(|(at, count)| Some(count * stride - steps_to.get(&at)?))
}

fn product(a: u64, b: u64, modulus: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}
