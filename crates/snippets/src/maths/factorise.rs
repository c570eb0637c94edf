//! Primality, prime factors and divisors of any number of 64 bits.
//!
//! For many small numbers, `sieve` is quicker.
//!
//! - Known as: Miller–Rabin, Pollard's rho, factorize, factorization.
//! - Needs: a number from 1 to 2⁶⁴ - 1 to factorise, or it panics.
//! - Time: O(log n) for `is_prime`, which is exact. About n^¼ products to factorise.
//! - Proven on: yosupo-factorize.
//!
//! ```
//! use snippets::{divisors, is_prime, prime_factors, prime_powers};
//!
//! assert!(is_prime(998_244_353) && !is_prime(1));
//! assert_eq!(prime_factors(12), [2, 2, 3]);
//! assert_eq!(prime_powers(12), [(2, 2), (3, 1)]);
//! assert_eq!(divisors(12), [1, 2, 3, 4, 6, 12]);
//! ```

use super::arithmetic::Integer;
use super::euclid::gcd;
use super::factored::{divisors_from, powers_from};
use super::montgomery::Montgomery;
use super::power::power;
use super::whole::Whole;
use std::convert::TryFrom;

/// No composite below 2⁶⁴ passes Miller and Rabin's test for all of these, and none below 2⁴⁰ for
/// the first five.
const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// Up to so many steps of the walks share one gcd.
const BATCH: usize = 1024;

/// Whether it is a prime.
#[track_caller]
pub fn is_prime(n: impl Whole) -> bool {
    if n.to_wide() < 2 {
        return false;
    }
    let n = positive(n);
    if let Some(prime) = small_factor(n) {
        return n == prime;
    }
    let ring = Montgomery::new(n);
    let (one, minus_one) = (ring.encode(1), ring.encode(n - 1));
    let twos = (n - 1).trailing_zeros();
    let passes = |&base: &u64| {
        let first = power(ring.encode(base), (n - 1) >> twos, one, |&a, &b| ring.multiply(a, b));
        let squares = std::iter::successors(Some(first), |&last| Some(ring.multiply(last, last)));
        first == one || squares.take(twos as usize).any(|square| square == minus_one)
    };
    let bases = if n < 1 << 40 { &SMALL_PRIMES[..5] } else { &SMALL_PRIMES };
    bases.iter().all(passes)
}

/// The primes whose product it is, ascending, with their repeats.
#[track_caller]
pub fn prime_factors<T: Integer>(n: T) -> Vec<T> {
    let mut primes = Vec::new();
    let mut unsplit = vec![positive(n)];
    while let Some(part) = unsplit.pop() {
        if is_prime(part) {
            primes.push(T::from_wide(part.into()));
        } else if part > 1 {
            let factor = small_factor(part).unwrap_or_else(|| large_factor(part));
            unsplit.extend([factor, part / factor]);
        }
    }
    primes.sort_unstable();
    primes
}

/// Each prime that divides it, ascending, with its exponent.
#[track_caller]
pub fn prime_powers<T: Integer>(n: T) -> Vec<(T, u32)> {
    powers_from(&prime_factors(n))
}

/// All that divide it, ascending.
#[track_caller]
pub fn divisors<T: Integer>(n: T) -> Vec<T> {
    divisors_from(&prime_factors(n))
}

/// φ: how many of `1..=n` are coprime to n.
#[track_caller]
pub fn totient<T: Integer>(n: T) -> T {
    prime_powers(n).into_iter().fold(n, |count, (prime, _)| count - count / prime)
}

#[track_caller]
fn positive(n: impl Whole) -> u64 {
    let fitting = u64::try_from(n.to_wide()).ok().filter(|&n| n > 0);
    let Some(n) = fitting else { panic!("{} is outside 1..2^64", n) };
    n
}

fn small_factor(n: u64) -> Option<u64> {
    SMALL_PRIMES.iter().copied().find(|prime| n % prime == 0)
}

/// Some proper factor of an odd composite.
fn large_factor(n: u64) -> u64 {
    let mut factors = (1..n).map(|shift| walk_to_factor(n, shift));
    factors.find(|&factor| factor < n).expect("some walk parts the factors")
}

/// Walks x → x² - shift until it cycles modulo a factor of n, which by bad luck may be n itself.
///
/// A step must wait for the last one, so a second walk takes hardly any more time.
fn walk_to_factor(n: u64, shift: u64) -> u64 {
    let ring = Montgomery::new(n);
    let step = |[x, y]: [u64; 2]| [ring.square_minus(x, shift), ring.square_minus(y, n - shift)];
    let mut walkers = [2; 2];
    let mut stretch = 8;
    loop {
        // A walker runs twice as far from each mark as from the last, so it meets one again.
        let marks = walkers;
        let gaps = |[x, y]: [u64; 2]| [x.abs_diff(marks[0]), y.abs_diff(marks[1])];
        // A cycle as short as this first half has a multiple in the second.
        walkers = (0..stretch).fold(walkers, |walkers, _| step(walkers));
        for _ in (0..stretch).step_by(BATCH) {
            let mut replay = walkers;
            let mut products = [1; 2];
            for _ in 0..stretch.min(BATCH) {
                walkers = step(walkers);
                let [x, y] = gaps(walkers);
                products = [ring.multiply(products[0], x), ring.multiply(products[1], y)];
            }
            let mut factor = gcd(ring.multiply(products[0], products[1]), n);
            // If the batch has caught all factors, the first step that caught any may have fewer.
            if factor == n {
                factor = 1;
                while factor == 1 {
                    replay = step(replay);
                    let [x, y] = gaps(replay);
                    factor = gcd(ring.multiply(x, y), n);
                }
            }
            if factor > 1 {
                return factor;
            }
        }
        stretch *= 2;
    }
}
