//! What follows from a number's prime factors: their exponents, and its divisors.
//!
//! - Known as: divisors from factors.
//! - Needs: the primes in ascending order, with their repeats, as `prime_factors` gives them.
//! - Time: O(1) a factor, and O(d log d) for d divisors.
//! - Proven on: the random tests.

use super::arithmetic::Integer;
use super::runs::run_lengths;

/// Each prime with its exponent.
pub fn powers_from<T: Integer>(primes: &[T]) -> Vec<(T, u32)> {
    run_lengths(primes).into_iter().map(|(prime, count)| (prime, count as u32)).collect()
}

/// All divisors, ascending.
pub fn divisors_from<T: Integer>(primes: &[T]) -> Vec<T> {
    let mut divisors = vec![T::from_wide(1)];
    for (prime, exponent) in run_lengths(primes) {
        // It goes on into the new divisors, which gives each further power of the prime.
        for earlier in 0..divisors.len() * exponent {
            divisors.push(divisors[earlier] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}
