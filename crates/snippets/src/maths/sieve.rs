//! A sieve of least prime factors: primes, factors, divisors, φ and μ up to a limit.
//!
//! - Known as: Eratosthenes, linear sieve, smallest prime factor, totient, phi, mobius.
//! - Needs: a limit below 2³², and numbers within it. Only `is_prime` takes 0.
//! - Time: O(limit) to build, and O(log n) to factorise.
//! - Memory: about 4.5 bytes a number, so a limit of 10⁸ needs 450 MB.
//! - Proven on: the random tests.
//!
//! ```
//! let sieve = snippets::Sieve::new(12);
//! assert_eq!(sieve.primes(), [2, 3, 5, 7, 11]);
//! assert_eq!(sieve.prime_powers(12), [(2, 2), (3, 1)]);
//! assert_eq!((sieve.totient(12), sieve.mobius(6)), (4, 1));
//! ```

use super::factored::{divisors_from, powers_from};
use std::fmt::{self, Debug};

/// The least prime factor of each number up to a limit.
#[derive(Clone)]
pub struct Sieve {
    /// 0 for 0 and 1.
    least: Vec<u32>,
    primes: Vec<usize>,
}

impl Sieve {
    /// Sieves `0..=limit`.
    #[track_caller]
    pub fn new(limit: usize) -> Self {
        assert!(limit < u32::MAX as usize, "a sieve up to {} is too large", limit);
        let mut least: Vec<u32> = vec![0; limit + 1];
        let mut primes: Vec<usize> = Vec::new();
        for n in 2..=limit {
            if least[n] == 0 {
                least[n] = n as u32;
                primes.push(n);
            }
            // Each composite is marked once, as its least prime times the rest.
            let greatest = (least[n] as usize).min(limit / n);
            for &prime in primes.iter().take_while(|&&prime| prime <= greatest) {
                least[n * prime] = prime as u32;
            }
        }
        Self { least, primes }
    }

    /// All primes up to the limit, ascending.
    pub fn primes(&self) -> &[usize] {
        &self.primes
    }

    /// Whether it is a prime.
    #[track_caller]
    pub fn is_prime(&self, n: usize) -> bool {
        n > 1 && self.least_factor(n) == Some(n)
    }

    /// The least prime that divides it, which 1 lacks.
    #[inline]
    #[track_caller]
    pub fn least_factor(&self, n: usize) -> Option<usize> {
        let limit = self.least.len() - 1;
        assert!((1..=limit).contains(&n), "{} is outside the sieve's 1..={}", n, limit);
        (n > 1).then_some(self.least[n] as usize)
    }

    /// The primes whose product it is, ascending, with their repeats.
    #[track_caller]
    pub fn prime_factors(&self, mut n: usize) -> Vec<usize> {
        let mut primes = Vec::new();
        while let Some(prime) = self.least_factor(n) {
            primes.push(prime);
            n /= prime;
        }
        primes
    }

    /// Each prime that divides it, ascending, with its exponent.
    #[track_caller]
    pub fn prime_powers(&self, n: usize) -> Vec<(usize, u32)> {
        powers_from(&self.prime_factors(n))
    }

    /// All that divide it, ascending.
    #[track_caller]
    pub fn divisors(&self, n: usize) -> Vec<usize> {
        divisors_from(&self.prime_factors(n))
    }

    /// φ: how many of `1..=n` are coprime to n.
    #[track_caller]
    pub fn totient(&self, mut n: usize) -> usize {
        let mut count = 1;
        while let Some(prime) = self.least_factor(n) {
            n /= prime;
            count *= if self.least[n] as usize == prime { prime } else { prime - 1 };
        }
        count
    }

    /// μ: 0 if a square divides it, and otherwise -1 to the number of its primes.
    #[track_caller]
    pub fn mobius(&self, mut n: usize) -> i64 {
        let mut sign = 1;
        while let Some(prime) = self.least_factor(n) {
            n /= prime;
            sign *= if self.least[n] as usize == prime { 0 } else { -1 };
        }
        sign
    }
}

impl Debug for Sieve {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.primes.fmt(formatter)
    }
}
