//! Stirling, Bell and partition numbers, a whole list at a time.
//!
//! `Factorials` has the Catalan numbers.
//!
//! - Known as: Stirling numbers, Bell numbers, partition function, integer partitions.
//! - Needs: for `stirling_second` and `bell_numbers`, a modulus above n with no prime factor up to
//!   n, or it panics. The others take any.
//! - Time: O(n log n), and O(n log² n) for `stirling_first`.
//! - Proven on: yosupo-stirling-number-of-the-second-kind, yosupo-partition-function.
//!
//! ```
//! use snippets::{partition_numbers, stirling_second, Mint107, Mint998};
//!
//! let row: Vec<Mint998> = stirling_second(4);
//! assert_eq!(row, [0, 1, 7, 6, 1]);
//! let partitions: Vec<Mint107> = partition_numbers(5);
//! assert_eq!(partitions, [1, 1, 2, 3, 5, 7]);
//! ```

use super::convolve::convolve;
use super::mint::Residue;
use super::modulus::Modulo;
use super::polynomial::polynomial_product;
use super::series::{inverses_below, series_exp, series_inverse};
use super::sieve::Sieve;

/// For each k in `0..=n`, the permutations of n items that have k cycles.
#[track_caller]
pub fn stirling_first<M: Modulo>(n: usize) -> Vec<Residue<M>> {
    let factors: Vec<[Residue<M>; 2]> = (0..n).map(|k| [k, 1].map(Residue::new)).collect();
    polynomial_product(&factors)
}

/// For each k in `0..=n`, the ways to split n items into k sets that are not empty.
#[track_caller]
pub fn stirling_second<M: Modulo>(n: usize) -> Vec<Residue<M>> {
    let table = inverses_below::<M>(n + 1);
    // Inclusion and exclusion over the sets that stay empty.
    let signed = |k: usize| table.inverse_factorial(k) * if k % 2 == 0 { 1 } else { -1 };
    let mut maps = powers_up_to::<M>(n);
    maps.iter_mut().enumerate().for_each(|(k, count)| *count *= table.inverse_factorial(k));
    let mut row = convolve(&maps, &(0..=n).map(signed).collect::<Vec<_>>());
    row.truncate(n + 1);
    row
}

/// For each k in `0..=n`, the ways to split k items into any number of sets.
#[track_caller]
pub fn bell_numbers<M: Modulo>(n: usize) -> Vec<Residue<M>> {
    let table = inverses_below::<M>(n + 1);
    let mut one_set: Vec<Residue<M>> = (0..=n).map(|k| table.inverse_factorial(k)).collect();
    one_set[0] = Residue::new(0);
    let sets = series_exp(&one_set, n + 1);
    sets.into_iter().enumerate().map(|(k, term)| term * table.factorial(k)).collect()
}

/// For each k in `0..=n`, the ways to write k as a sum of positive numbers, in no order.
#[track_caller]
pub fn partition_numbers<M: Modulo>(n: usize) -> Vec<Residue<M>> {
    // By Euler's theorem, the product of all 1 - x^k has terms only at the pentagonal numbers.
    let mut product = vec![Residue::new(0); n + 1];
    for k in (0..=n).take_while(|k| (3 * k * k - k) / 2 <= n) {
        for degree in [(3 * k * k - k) / 2, (3 * k * k + k) / 2] {
            if let Some(term) = product.get_mut(degree) {
                *term = Residue::new(if k % 2 == 0 { 1 } else { -1 });
            }
        }
    }
    series_inverse(&product, n + 1)
}

/// k^n for each k in `0..=n`. Only the primes take a power, and the rest a product.
fn powers_up_to<M: Modulo>(n: usize) -> Vec<Residue<M>> {
    let sieve = Sieve::new(n);
    let mut powers = vec![Residue::new(0).pow(n)];
    for k in 1..=n {
        powers.push(match sieve.least_factor(k) {
            Some(factor) if factor < k => powers[factor] * powers[k / factor],
            _ => Residue::new(k).pow(n),
        });
    }
    powers
}
