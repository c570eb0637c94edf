//! Convolution, for any modulus or for plain integers.
//!
//! 998244353 and its like take one transform. Other moduli take three, modulo such primes, and the
//! Chinese remainder theorem joins the results.
//!
//! - Known as: convolution, polynomial multiplication, FFT, NTT.
//! - Needs: a result of at most 2²⁶ terms. Plain terms must fit an `i64`, and their factors
//!   keep them below 2⁸⁷ at worst, or it panics.
//! - Time: O(n log n).
//! - Memory: three times the result, rounded up to a power of two. Three primes take ten times.
//! - Proven on: yosupo-convolution-mod, yosupo-convolution-mod-1000000007.
//!
//! ```
//! use snippets::{convolve, convolve_integers, Mint107, Mint998};
//!
//! assert_eq!(convolve(&[1, 2].map(Mint107::new), &[3, 4].map(Mint107::new)), [3, 10, 8]);
//! assert_eq!(convolve(&[Mint998::new(5)], &[]), [0; 0]);
//! assert_eq!(convolve_integers(&[1, -2], &[3, 4]), [3, -2, -8]);
//! ```

use super::mint::{Mint, Residue};
use super::modulus::Modulo;
use super::ntt::cyclic_product;
use std::convert::TryFrom;

/// Their product is above 2⁸⁸, and so above twice any term of a modular convolution.
const PRIMES: [u32; 3] = [469_762_049, 754_974_721, 998_244_353];

/// Up to this length of the shorter factor, the plain product is the quicker.
const SHORT: usize = 16;

/// Term k is the sum of `a[i] * b[k - i]`. It is empty if either is.
#[track_caller]
pub fn convolve<M: Modulo>(a: &[Residue<M>], b: &[Residue<M>]) -> Vec<Residue<M>> {
    if let Some(product) = directly(a, b) {
        return product;
    }
    let plain = |residues: &[Residue<M>]| -> Vec<i64> {
        residues.iter().map(|residue| residue.value().into()).collect()
    };
    let pair = Residue::<M>::new(PRIMES[0]) * PRIMES[1];
    let join = |(low, high): (i64, i64)| Residue::new(high) * pair + low;
    by_three_primes(&plain(a), &plain(b)).map(join).collect()
}

/// The same for plain integers, exactly.
#[track_caller]
pub fn convolve_integers(a: &[i64], b: &[i64]) -> Vec<i64> {
    let largest = |terms: &[i64]| terms.iter().map(|term| term.unsigned_abs()).max().unwrap_or(0);
    let worst = largest(a) as f64 * largest(b) as f64 * a.len().min(b.len()) as f64;
    assert!(worst < 2_f64.powi(87), "the factors are too large for an exact convolution");
    let pair = i128::from(PRIMES[0]) * i128::from(PRIMES[1]);
    let join = |(low, high): (i64, i64)| {
        // The upper half of the remainders stands for negative terms.
        let high = if high > i64::from(PRIMES[2] / 2) { high - i64::from(PRIMES[2]) } else { high };
        i64::try_from(pair * i128::from(high) + i128::from(low)).ok()
    };
    let terms: Option<Vec<i64>> = by_three_primes(a, b).map(join).collect();
    terms.expect("a term of the convolution does not fit an i64")
}

/// It gives `None` if the modulus has no transform of that length.
fn directly<M: Modulo>(a: &[Residue<M>], b: &[Residue<M>]) -> Option<Vec<Residue<M>>> {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    if short.is_empty() {
        return Some(Vec::new());
    }
    let len = a.len() + b.len() - 1;
    if short.len() > SHORT {
        let mut product = cyclic_product(a, b, len.next_power_of_two())?;
        product.truncate(len);
        return Some(product);
    }
    let mut product = vec![Residue::default(); len];
    for (shift, &factor) in short.iter().enumerate() {
        for (term, &other) in product[shift..].iter_mut().zip(long) {
            *term += other * factor;
        }
    }
    Some(product)
}

/// Each term as `(low, high)`, which stands for `low + high * PRIMES[0] * PRIMES[1]`.
#[track_caller]
fn by_three_primes(a: &[i64], b: &[i64]) -> impl Iterator<Item = (i64, i64)> {
    let firsts = modulo::<{ PRIMES[0] }>(a, b);
    let seconds = modulo::<{ PRIMES[1] }>(a, b);
    let thirds = modulo::<{ PRIMES[2] }>(a, b);
    let over_first = Mint::<{ PRIMES[1] }>::new(PRIMES[0]).inv();
    let over_pair = (Mint::<{ PRIMES[2] }>::new(PRIMES[0]) * PRIMES[1]).inv();
    (0..firsts.len()).map(move |at| {
        let first = firsts[at].value();
        let middle = ((seconds[at] - first) * over_first).value();
        let low = i64::from(first) + i64::from(middle) * i64::from(PRIMES[0]);
        (low, ((thirds[at] - low) * over_pair).value().into())
    })
}

#[track_caller]
fn modulo<const PRIME: u32>(a: &[i64], b: &[i64]) -> Vec<Mint<PRIME>> {
    let residues =
        |terms: &[i64]| -> Vec<Mint<PRIME>> { terms.iter().map(|&term| Mint::new(term)).collect() };
    directly(&residues(a), &residues(b)).expect("the convolution has more than 2^26 terms")
}
