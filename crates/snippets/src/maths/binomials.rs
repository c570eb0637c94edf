//! Binomial coefficients of huge numbers, or modulo any number.
//!
//! For each prime power of the modulus, it counts the prime in the three factorials, and multiplies
//! the rest, which repeats. For a prime that is Lucas's theorem. Where the modulus is a prime above
//! every n, `factorials` is quicker.
//!
//! - Known as: Lucas theorem, extended Lucas, exLucas, Granville, binomial with a composite modulus.
//! - Needs: a modulus from 1 to 2³² - 1. Each of its prime powers takes a table of that many entries,
//!   or of as many as the limit, if that is less. A table of more than 10⁸ panics.
//! - Time: that of the tables to build, and O(log n) a query for each prime of the modulus.
//! - Proven on: yosupo-binomial-coefficient.
//!
//! ```
//! let table = snippets::Binomials::new(1000, u64::MAX);
//! assert_eq!((table.binomial(14, 7), table.binomial(10_u64.pow(18) + 1, 1)), (432, 1));
//! ```

use super::congruences::chinese_remainder;
use super::euclid::mod_inverse;
use super::factorise::prime_powers;
use super::whole::Whole;
use std::fmt::{self, Debug};

/// Tables for one modulus.
#[derive(Clone)]
pub struct Binomials {
    modulus: u64,
    limit: u64,
    /// Each with the number that is 1 modulo its prime power, and 0 modulo the others.
    parts: Vec<(Part, u64)>,
}

/// The factorials modulo a prime power, without the multiples of the prime, and their inverses.
#[derive(Clone)]
struct Part {
    prime: u64,
    exponent: u32,
    modulus: u64,
    reciprocal: u64,
    plain: Vec<u32>,
    inverses: Vec<u32>,
}

impl Binomials {
    /// Tables for each n in `0..=limit`.
    #[track_caller]
    pub fn new(modulus: impl Whole, limit: impl Whole) -> Self {
        let limit = limit.to_wide().clamp(0, u64::MAX.into()) as u64;
        let modulus = modulus.to_wide();
        assert!((1..1 << 32).contains(&modulus), "the modulus {} is outside 1..2^32", modulus);
        let modulus = modulus as u64;
        let mut parts = Vec::new();
        for (prime, exponent) in prime_powers(modulus) {
            let part = Part::new(prime, exponent, limit);
            let alone = chinese_remainder(&[(1, part.modulus), (0, modulus / part.modulus)]);
            parts.push((part, alone.expect("they are coprime").0));
        }
        Self { modulus, limit, parts }
    }

    /// The ways to choose k of n items. It is 0 unless k is within `0..=n`.
    #[track_caller]
    pub fn binomial(&self, n: impl Whole, k: impl Whole) -> u64 {
        let (n, k) = (n.to_wide(), k.to_wide());
        if !(0..=n).contains(&k) {
            return 0;
        }
        assert!(n <= self.limit.into(), "{} is above the limit of {}", n, self.limit);
        let share = |(part, alone): &(Part, u64)| part.binomial(n as u64, k as u64) * alone;
        self.parts.iter().fold(0, |sum, part| (sum + share(part)) % self.modulus)
    }
}

impl Part {
    #[track_caller]
    fn new(prime: u64, exponent: u32, limit: u64) -> Self {
        let modulus = prime.pow(exponent);
        let last = limit.min(modulus - 1) as usize;
        assert!(last <= 100_000_000, "the factor {} needs a limit of at most 10^8", modulus);
        let times = |product: u32, factor: usize| match factor as u64 % prime {
            0 => product,
            _ => (u64::from(product) * factor as u64 % modulus) as u32,
        };
        let mut plain: Vec<u32> = vec![1; last + 1];
        (1..=last).for_each(|at| plain[at] = times(plain[at - 1], at));
        let inverse = mod_inverse(plain[last], modulus as u32).expect("the prime is left out");
        let mut inverses = vec![inverse; last + 1];
        (1..=last).rev().for_each(|at| inverses[at - 1] = times(inverses[at], at));
        Self { prime, exponent, modulus, reciprocal: u64::MAX / modulus, plain, inverses }
    }

    /// n! is its numbers that the prime does not divide, times (n / prime)!, times that many primes.
    fn binomial(&self, n: u64, k: u64) -> u64 {
        let mut numbers = [n, k, n - k];
        // The three products do not wait for each other.
        let (mut products, mut primes) = ([1; 3], 0);
        while numbers[0] > 0 && primes < self.exponent {
            let [n, k, rest] = numbers.map(|number| self.reduced(number) as usize);
            // If k has the larger remainder, n! has one whole period more than the lower two.
            let period = if k > n { self.plain[self.plain.len() - 1] } else { 1 };
            let factors = [
                self.reduced(u64::from(self.plain[n]) * u64::from(period)),
                self.inverses[k].into(),
                self.inverses[rest].into(),
            ];
            products = std::array::from_fn(|at| self.reduced(products[at] * factors[at]));
            numbers = numbers.map(|number| number / self.prime);
            primes += (numbers[0] - numbers[1] - numbers[2]) as u32;
        }
        let prime_part = self.prime.pow(primes) % self.modulus;
        products.iter().fold(prime_part, |all, product| self.reduced(all * product))
    }

    /// The reciprocal gives the quotient, or one less.
    fn reduced(&self, number: u64) -> u64 {
        let quotient = (u128::from(number) * u128::from(self.reciprocal)) >> 64;
        let rest = number - quotient as u64 * self.modulus;
        rest.min(rest.wrapping_sub(self.modulus))
    }
}

impl Debug for Binomials {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "binomials up to {} modulo {}", self.limit, self.modulus)
    }
}
