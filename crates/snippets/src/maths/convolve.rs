//! Convolution, for any modulus.
//!
//! 998244353 and its like take one transform. Other moduli take three, modulo such primes, and the
//! Chinese remainder theorem joins the results.
//!
//! - Known as: convolution, polynomial multiplication, FFT, NTT.
//! - Needs: a result of at most 2²⁶ terms, or it panics.
//! - Time: O(n log n).
//! - Memory: three times the result, rounded up to a power of two. Three primes take ten times.
//! - Proven on: yosupo-convolution-mod, yosupo-convolution-mod-1000000007.
//!
//! ```
//! use snippets::{convolve, Mint107, Mint998};
//!
//! assert_eq!(convolve(&[1, 2].map(Mint107::new), &[3, 4].map(Mint107::new)), [3, 10, 8]);
//! assert_eq!(convolve(&[Mint998::new(5)], &[]), [0; 0]);
//! ```

use super::avx2::vectorised;
use super::mint::{Mint, Modulo, Residue};
use super::ntt::Ntt;
use super::whole::Whole;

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
    if let Some(product) = directly(a, b) {
        return product;
    }
    let plain = |all: &[Residue<M>]| -> Vec<u32> { all.iter().map(|term| term.value()).collect() };
    as_residues(&by_three_primes(&plain(a), &plain(b)))
}

/// It gives `None` if the modulus has no transform of that length.
fn directly<T: Copy + Into<Residue<M>>, M: Modulo>(a: &[T], b: &[T]) -> Option<Vec<Residue<M>>> {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let len = if short.is_empty() { 0 } else { a.len() + b.len() - 1 };
    if short.len() > SHORT {
        let size = len.next_power_of_two();
        let mut product = Ntt::new(a, size)?.times(&Ntt::new(b, size)?);
        product.truncate(len);
        return Some(product);
    }
    let mut product = vec![Residue::default(); len];
    for (shift, &factor) in short.iter().enumerate() {
        for (term, &other) in product[shift..].iter_mut().zip(long) {
            *term += other.into() * factor;
        }
    }
    Some(product)
}

#[track_caller]
pub(super) fn by_three_primes<T: Whole>(a: &[T], b: &[T]) -> Remainders {
    let all = || Some((directly(a, b)?, directly(a, b)?, directly(a, b)?));
    all().expect("the convolution has more than 2^26 terms")
}

/// Each term as `first + PRIMES[0] * (second + PRIMES[1] * third)`, by Garner's method.
#[inline(always)]
pub(super) fn digits(remainders: &Remainders) -> impl Iterator<Item = (u32, u32, i32)> + '_ {
    let (firsts, seconds, thirds) = remainders;
    let over_first = Mint::<{ PRIMES[1] }>::new(PRIMES[0]).inv();
    let overs = [PRIMES[0], PRIMES[1]].map(|prime| Mint::<{ PRIMES[2] }>::new(prime).inv());
    firsts.iter().zip(seconds).zip(thirds).map(move |((first, &second), &third)| {
        let second = (second - first.value()).scaled(over_first).value();
        let third = ((third - first.value()).scaled(overs[0]) - second).scaled(overs[1]).value();
        // The upper half of the remainders stands for negative terms.
        let excess = if third > PRIMES[2] / 2 { PRIMES[2] } else { 0 };
        (first.value(), second, third as i32 - excess as i32)
    })
}

#[track_caller]
pub(super) fn as_residues<M: Modulo>(remainders: &Remainders) -> Vec<Residue<M>> {
    let mut terms = vec![Residue::new(0); remainders.0.len()];
    let primes = PRIMES.map(Residue::<M>::new);
    let join = |(first, second, third): (u32, u32, i32)| {
        (Residue::new(third).scaled(primes[1]) + second).scaled(primes[0]) + first
    };
    vectorised(
        #[inline(always)]
        || terms.iter_mut().zip(digits(remainders)).for_each(|(term, digits)| *term = join(digits)),
    );
    terms
}
