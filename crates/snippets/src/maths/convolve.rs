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
use super::ntt::Ntt;
use super::whole::Whole;
use std::convert::TryFrom;

/// Their product is above 2⁸⁸, and so above twice any term of a modular convolution.
pub(super) const PRIMES: [u32; 3] = [469_762_049, 754_974_721, 998_244_353];

/// Up to this length of the shorter factor, the plain product is the quicker.
const SHORT: usize = 16;

/// The same terms modulo each of the primes.
pub(super) type Remainders =
    (Vec<Mint<{ PRIMES[0] }>>, Vec<Mint<{ PRIMES[1] }>>, Vec<Mint<{ PRIMES[2] }>>);

/// Term k is the sum of `a[i] * b[k - i]`. It is empty if either is.
#[track_caller]
pub fn convolve<M: Modulo>(a: &[Residue<M>], b: &[Residue<M>]) -> Vec<Residue<M>> {
    if let Some(product) = directly(a, b, |term| term) {
        return product;
    }
    as_residues(by_three_primes(a, b, Residue::value))
}

/// The same for plain integers, exactly.
#[track_caller]
pub fn convolve_integers(a: &[i64], b: &[i64]) -> Vec<i64> {
    let largest = |terms: &[i64]| terms.iter().map(|term| term.unsigned_abs()).max().unwrap_or(0);
    let worst = largest(a) as f64 * largest(b) as f64 * a.len().min(b.len()) as f64;
    assert!(worst < 2_f64.powi(87), "the factors are too large for an exact convolution");
    let pair = i128::from(PRIMES[0]) * i128::from(PRIMES[1]);
    let fitted = |(low, high)| i64::try_from(pair * i128::from(high) + i128::from(low)).ok();
    let terms: Option<_> = joined(by_three_primes(a, b, |term| term)).map(fitted).collect();
    terms.expect("a term of the convolution does not fit an i64")
}

/// It gives `None` if the modulus has no transform of that length.
fn directly<T: Copy, M: Modulo>(
    a: &[T],
    b: &[T],
    residue: impl Fn(T) -> Residue<M>,
) -> Option<Vec<Residue<M>>> {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let len = if short.is_empty() { 0 } else { a.len() + b.len() - 1 };
    if short.len() > SHORT {
        let transform = |terms| Ntt::new(terms, len.next_power_of_two(), &residue);
        let mut product = transform(a)?.times(&transform(b)?);
        product.truncate(len);
        return Some(product);
    }
    let mut product = vec![Residue::default(); len];
    for (shift, &factor) in short.iter().enumerate() {
        for (term, &other) in product[shift..].iter_mut().zip(long) {
            *term += residue(other) * residue(factor);
        }
    }
    Some(product)
}

#[track_caller]
fn by_three_primes<T: Copy, W: Whole>(a: &[T], b: &[T], value: impl Fn(T) -> W) -> Remainders {
    let too_long = "the convolution has more than 2^26 terms";
    let firsts = directly(a, b, |term| Mint::new(value(term))).expect(too_long);
    let seconds = directly(a, b, |term| Mint::new(value(term))).expect(too_long);
    let thirds = directly(a, b, |term| Mint::new(value(term))).expect(too_long);
    (firsts, seconds, thirds)
}

/// Each term as `(low, high)`, which stands for `low + high * PRIMES[0] * PRIMES[1]`.
fn joined((firsts, seconds, thirds): Remainders) -> impl Iterator<Item = (u64, i32)> {
    let over_first = Mint::<{ PRIMES[1] }>::new(PRIMES[0]).inv();
    let over_pair = (Mint::<{ PRIMES[2] }>::new(PRIMES[0]) * PRIMES[1]).inv();
    firsts.into_iter().zip(seconds).zip(thirds).map(move |((first, second), third)| {
        let middle = ((second - first.value()) * over_first).value();
        let low = u64::from(first.value()) + u64::from(middle) * u64::from(PRIMES[0]);
        let high = ((third - low) * over_pair).value();
        // The upper half of the remainders stands for negative terms.
        (low, if high > PRIMES[2] / 2 { high.wrapping_sub(PRIMES[2]) } else { high } as i32)
    })
}

pub(super) fn as_residues<M: Modulo>(remainders: Remainders) -> Vec<Residue<M>> {
    let pair = Residue::<M>::new(PRIMES[0]) * PRIMES[1];
    joined(remainders).map(|(low, high)| pair * high + low).collect()
}
