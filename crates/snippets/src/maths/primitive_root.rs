//! A primitive root of a prime, and the order of a number modulo any other.
//!
//! - Known as: generator of a group, multiplicative order.
//! - Needs: a modulus from 1 to 2⁶⁴ - 1. For a root it must be a prime, or it panics.
//! - Time: about m^¼ products, to factorise.
//! - Proven on: yosupo-primitive-root.
//!
//! ```
//! assert_eq!(snippets::primitive_root(998_244_353), 3);
//! assert_eq!(snippets::multiplicative_order(10, 21), Some(6));
//! ```

use super::arithmetic::Integer;
use super::euclid::{gcd, mod_pow};
use super::factorise::{is_prime, prime_factors, totient};
use super::jacobi::jacobi;
use super::montgomery::Montgomery;
use super::power::power;

/// The least number whose powers are all the remainders but 0.
#[track_caller]
pub fn primitive_root<T: Integer>(prime: T) -> T {
    assert!(is_prime(prime), "{} is no prime", prime);
    let prime = prime.to_wide() as u64;
    if prime == 2 {
        return T::from_wide(1);
    }
    let mut factors = prime_factors(prime - 1);
    factors.dedup();
    let ring = Montgomery::new(prime);
    let one = ring.encode(1);
    let is_primitive = |&root: &u64| {
        let raised =
            |exponent: u64| power(ring.encode(root), exponent, one, |&a, &b| ring.multiply(a, b));
        // The symbol is the quicker test for the factor 2.
        jacobi(root, prime) < 0
            && factors[1..].iter().all(|factor| raised((prime - 1) / factor) != one)
    };
    T::from_wide((2..prime).find(is_primitive).expect("every prime has one").into())
}

/// The least k from 1 on with `base^k ≡ 1`, if the two are coprime.
#[track_caller]
pub fn multiplicative_order<T: Integer>(base: T, modulus: T) -> Option<T> {
    let mut order = totient(modulus);
    let one = T::from_wide(1);
    if gcd(base, modulus) != one {
        return None;
    }
    for factor in prime_factors(order) {
        if mod_pow(base, (order / factor).to_wide(), modulus) == one {
            order = order / factor;
        }
    }
    Some(order)
}
