//! Polynomials modulo any number: division, the product of many, and a shift of the variable.
//!
//! A polynomial is a slice of coefficients, from the constant one on.
//!
//! - Known as: polynomial division, polynomial remainder, Taylor shift, product of polynomials, poly.
//! - Needs: a divisor whose highest term that is not 0 has an inverse, or it panics.
//! - Time: O(n log n), and O(n log² n) for a product. A shift takes that long too, unless the
//!   modulus is a prime above n.
//! - Proven on: yosupo-division-of-polynomials, yosupo-polynomial-taylor-shift.
//!
//! ```
//! use snippets::{polynomial_divide, taylor_shift, Mint107, Mint998};
//!
//! let (quotient, rest) = polynomial_divide(&[3, 0, 1].map(Mint107::new), &[1.into(), 1.into()]);
//! assert!(quotient == [-1, 1] && rest == [4]);
//! assert_eq!(taylor_shift(&[0, 0, 1].map(Mint998::new), 3), [9, 6, 1]);
//! ```

use super::convolve::convolve;
use super::factorials::Factorials;
use super::factorise::is_prime;
use super::mint::Residue;
use super::modulus::Modulo;
use super::series::series_quotient;
use super::spectrum::Spectrum;

/// The quotient and the remainder. Neither ends in a 0, so the zero polynomial is empty.
#[track_caller]
pub fn polynomial_divide<M: Modulo>(
    dividend: &[Residue<M>],
    divisor: &[Residue<M>],
) -> (Vec<Residue<M>>, Vec<Residue<M>>) {
    let (dividend, divisor) = (trimmed(dividend), trimmed(divisor));
    assert!(!divisor.is_empty(), "a polynomial is divided by 0");
    let quotient = quotient_of(dividend, divisor);
    // The remainder is shorter than the divisor, so both sides may wrap round at that length.
    let len = divisor.len().next_power_of_two();
    let product = Spectrum::new(&wrapped(&quotient, len), len).times(&Spectrum::new(divisor, len));
    let mut rest = wrapped(dividend, len);
    rest.iter_mut().zip(product).for_each(|(term, taken)| *term -= taken);
    (quotient, trimmed(&rest).to_vec())
}

/// The product of all, which is 1 if there are none.
#[track_caller]
pub fn polynomial_product<M: Modulo>(factors: &[impl AsRef<[Residue<M>]>]) -> Vec<Residue<M>> {
    match factors {
        [] => vec![Residue::new(1)],
        [only] => only.as_ref().to_vec(),
        _ => {
            let (left, right) = factors.split_at(factors.len() / 2);
            convolve(&polynomial_product(left), &polynomial_product(right))
        }
    }
}

/// The coefficients of p(x + shift).
#[track_caller]
pub fn taylor_shift<M: Modulo>(
    polynomial: &[Residue<M>],
    shift: impl Into<Residue<M>>,
) -> Vec<Residue<M>> {
    let (len, shift) = (polynomial.len(), shift.into());
    if len < 2 || len >= M::modulus() as usize || !is_prime(M::modulus()) {
        return shifted_by_halves(polynomial, shift);
    }
    // With factorials for weights, the binomial theorem is a convolution.
    let table: Factorials<Residue<M>> = Factorials::new(len);
    let weighted: Vec<_> = (0..len).rev().map(|k| polynomial[k] * table.factorial(k)).collect();
    let powers = std::iter::successors(Some(Residue::new(1)), |power| Some(power.scaled(shift)));
    let exp: Vec<_> =
        (0..len).zip(powers).map(|(k, power)| power * table.inverse_factorial(k)).collect();
    let sums = convolve(&weighted, &exp);
    (0..len).map(|k| sums[len - 1 - k] * table.inverse_factorial(k)).collect()
}

/// It joins shifted parts in pairs, as low + high × (x + shift)^width, and never divides.
fn shifted_by_halves<M: Modulo>(polynomial: &[Residue<M>], shift: Residue<M>) -> Vec<Residue<M>> {
    let mut terms = polynomial.to_vec();
    let (mut width, mut power) = (1, vec![shift, Residue::new(1)]);
    while width < terms.len() {
        for pair in terms.chunks_mut(2 * width).filter(|pair| pair.len() > width) {
            let raised = convolve(&pair[width..], &power);
            pair[width..].fill(Residue::default());
            pair.iter_mut().zip(raised).for_each(|(term, more)| *term += more);
        }
        (width, power) = (2 * width, convolve(&power, &power));
    }
    terms
}

/// From their highest terms down, polynomials divide as series do.
#[track_caller]
pub(super) fn quotient_of<M: Modulo>(
    dividend: &[Residue<M>],
    divisor: &[Residue<M>],
) -> Vec<Residue<M>> {
    let len = (dividend.len() + 1).saturating_sub(divisor.len());
    let highest = |of: &[Residue<M>]| of.iter().rev().take(len.max(1)).copied().collect::<Vec<_>>();
    let mut quotient = series_quotient(&highest(dividend), &highest(divisor), len);
    quotient.reverse();
    quotient
}

/// The remainder modulo x^len - 1.
fn wrapped<M: Modulo>(polynomial: &[Residue<M>], len: usize) -> Vec<Residue<M>> {
    let mut sums = vec![Residue::default(); len];
    for chunk in polynomial.chunks(len) {
        sums.iter_mut().zip(chunk).for_each(|(sum, term)| *sum += term);
    }
    sums
}

fn trimmed<M: Modulo>(polynomial: &[Residue<M>]) -> &[Residue<M>] {
    &polynomial[..polynomial.iter().rposition(|&term| term != 0).map_or(0, |last| last + 1)]
}
