//! Sums over the divisors or the multiples of each index, and convolution by gcd or lcm.
//!
//! Index 0 is left alone. To undo a fold with `+`, unfold with `-`, which is Möbius inversion.
//!
//! - Known as: Dirichlet prefix sums, divisor zeta transform, Möbius inversion, gcd convolution,
//!   mobius inversion, lcm convolution.
//! - Needs: a `combine` whose order does not matter. Plain integers must hold the product of the two
//!   lists' totals.
//! - Time: O(n log log n).
//! - Proven on: yosupo-gcd-convolution.
//!
//! ```
//! let mut values = [0, 1, 2, 3, 4, 5, 6];
//! snippets::fold_divisors(&mut values, |a, b| a + b);
//! assert_eq!(values, [0, 1, 3, 4, 7, 6, 12]);
//! assert_eq!(snippets::gcd_convolve(&[0, 1, 2], &[0, 3, 4]), [0, 13, 8]);
//! ```

use super::arithmetic::Ring;
use super::segmented_sieve::primes_in;

/// Makes each value the fold of those at the divisors of its index.
pub fn fold_divisors<T: Copy>(values: &mut [T], combine: impl Fn(T, T) -> T) {
    for (prime, last) in primes_with_cofactors(values.len()) {
        (1..=last).for_each(|at| values[at * prime] = combine(values[at * prime], values[at]));
    }
}

/// The way back, where `remove(combine(a, b), b)` is a.
pub fn unfold_divisors<T: Copy>(values: &mut [T], remove: impl Fn(T, T) -> T) {
    for (prime, last) in primes_with_cofactors(values.len()) {
        (1..=last).rev().for_each(|at| values[at * prime] = remove(values[at * prime], values[at]));
    }
}

/// Makes each value the fold of those at the multiples of its index.
pub fn fold_multiples<T: Copy>(values: &mut [T], combine: impl Fn(T, T) -> T) {
    for (prime, last) in primes_with_cofactors(values.len()) {
        (1..=last).rev().for_each(|at| values[at] = combine(values[at], values[at * prime]));
    }
}

/// The way back, where `remove(combine(a, b), b)` is a.
pub fn unfold_multiples<T: Copy>(values: &mut [T], remove: impl Fn(T, T) -> T) {
    for (prime, last) in primes_with_cofactors(values.len()) {
        (1..=last).for_each(|at| values[at] = remove(values[at], values[at * prime]));
    }
}

/// Term k is the sum of `a[i] * b[j]` with gcd(i, j) = k, for i and j from 1 on.
#[track_caller]
pub fn gcd_convolve<T: Copy + Ring>(a: &[T], b: &[T]) -> Vec<T> {
    let mut product = folded_product(a, b, |values| fold_multiples(values, T::add));
    unfold_multiples(&mut product, T::sub);
    product
}

/// The same with lcm(i, j) = k, for the k that are indices.
#[track_caller]
pub fn lcm_convolve<T: Copy + Ring>(a: &[T], b: &[T]) -> Vec<T> {
    let mut product = folded_product(a, b, |values| fold_divisors(values, T::add));
    unfold_divisors(&mut product, T::sub);
    product
}

#[track_caller]
fn folded_product<T: Copy + Ring>(a: &[T], b: &[T], fold: impl Fn(&mut [T])) -> Vec<T> {
    assert!(a.len() == b.len(), "the lengths {} and {} differ", a.len(), b.len());
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    fold(&mut a);
    fold(&mut b);
    if let Some(unused) = a.first_mut() {
        *unused = T::default();
    }
    a.into_iter().zip(b).map(|(a, b)| a * b).collect()
}

/// Each prime below the length, with the greatest number whose product with it is too.
fn primes_with_cofactors(len: usize) -> impl Iterator<Item = (usize, usize)> {
    primes_in(..len).map(move |prime| (prime, (len - 1) / prime))
}
