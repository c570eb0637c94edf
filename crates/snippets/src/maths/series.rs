//! Formal power series: the first terms of an inverse, a quotient, a logarithm or an exponential.
//!
//! A series is a slice of coefficients, from the constant one on. Those that it lacks are 0.
//!
//! - Known as: FPS, generating functions, polynomial inverse, log and exp.
//! - Needs: a constant term that has an inverse, that is 1 for the logarithm, and 0 for the
//!   exponential. Those two need a modulus with no prime factor below `len`. Otherwise it panics.
//! - Time: O(n log n), by Newton's method, which doubles the terms that are right.
//! - Proven on: yosupo-exp-of-formal-power-series.
//!
//! ```
//! use snippets::{series_exp, series_inverse, series_log, Mint107, Mint998};
//!
//! assert_eq!(series_inverse(&[1, -1, -1].map(Mint107::new), 6), [1, 1, 2, 3, 5, 8]);
//! let series = [1, 2, 3].map(Mint998::new);
//! assert_eq!(series_exp(&series_log(&series, 3), 3), series);
//! ```

use super::factorials::Factorials;
use super::mint::Residue;
use super::modulus::Modulo;
use super::spectrum::Spectrum;
use std::iter::once;

/// The first `len` terms of 1 / series.
#[track_caller]
pub fn series_inverse<M: Modulo>(series: &[Residue<M>], len: usize) -> Vec<Residue<M>> {
    let mut inverse = vec![term(series, 0).inv()];
    while inverse.len() < len {
        let double = 2 * inverse.len();
        let of_series = Spectrum::new(first(series, double), double);
        let of_inverse = Spectrum::new(&inverse, double);
        inverse.extend(more_of_inverse(of_series, &of_inverse));
    }
    inverse.truncate(len);
    inverse
}

/// The first `len` terms of dividend / divisor.
#[track_caller]
pub fn series_quotient<M: Modulo>(
    dividend: &[Residue<M>],
    divisor: &[Residue<M>],
    len: usize,
) -> Vec<Residue<M>> {
    // An inverse of half the length gives the first half, and then the second from what is left.
    let size = len.next_power_of_two().max(2);
    let half = size / 2;
    let of_inverse = Spectrum::new(&series_inverse(divisor, half), size);
    let mut quotient = Spectrum::new(first(dividend, half), size).times(&of_inverse);
    quotient.truncate(half);
    let product = Spectrum::new(&quotient, size).times(&Spectrum::new(first(divisor, size), size));
    let rest: Vec<_> = (half..size).map(|k| term(dividend, k) - product[k]).collect();
    quotient.extend(&Spectrum::new(&rest, size).times(&of_inverse)[..half]);
    quotient.truncate(len);
    quotient
}

/// The first `len` terms of log(series), which is the integral of series′ / series.
#[track_caller]
pub fn series_log<M: Modulo>(series: &[Residue<M>], len: usize) -> Vec<Residue<M>> {
    assert!(term(series, 0) == 1, "a logarithm needs a constant term of 1");
    let table = inverses_below::<M>(len);
    let quotient = series_quotient(&derivative(series, len), series, len);
    let integral = (1..len).map(|k| term(&quotient, k - 1) * table.inverse(k));
    once(Residue::new(0)).chain(integral).take(len).collect()
}

/// The first `len` terms of exp(series).
#[track_caller]
pub fn series_exp<M: Modulo>(series: &[Residue<M>], len: usize) -> Vec<Residue<M>> {
    assert!(term(series, 0) == 0, "an exponential needs a constant term of 0");
    let table = inverses_below::<M>(len);
    let mut exp = vec![Residue::new(1), term(series, 1)];
    // `inverse` is 1 / exp, to half as many terms as `exp` has. Its spectrum is as long as `exp`.
    let mut inverse = vec![Residue::new(1)];
    let mut of_inverse = Spectrum::new(&inverse, 2);
    while exp.len() < len {
        let known = exp.len();
        let of_exp = Spectrum::new(&exp, known);
        inverse.extend(more_of_inverse(of_exp.clone(), &of_inverse));
        of_inverse = Spectrum::new(&inverse, 2 * known);

        // exp′ - exp × series′ is 0 below x^(known - 1), so it may wrap round without loss.
        let wrapped = of_exp.times(&Spectrum::new(&derivative(series, known), known));
        let slope = derivative(&exp, known);
        let mut excess: Vec<_> = (0..known).map(|k| term(&slope, k) - wrapped[k]).collect();
        excess.rotate_right(1);

        // Over exp, that is the derivative of log(exp) from x^known on.
        let log_slope = Spectrum::new(&excess, 2 * known).times(&of_inverse);
        let error = |k: usize| term(series, k) - log_slope[k - known] * table.inverse(k);
        let errors: Vec<_> = (known..len.min(2 * known)).map(error).collect();
        let more = Spectrum::new(&errors, 2 * known).times(&Spectrum::new(&exp, 2 * known));
        exp.extend(&more[..known]);
    }
    exp.truncate(len);
    exp
}

/// The second half of an inverse, from the spectra of the series and of the first half.
pub(super) fn more_of_inverse<M: Modulo>(
    of_series: Spectrum<M>,
    of_half: &Spectrum<M>,
) -> Vec<Residue<M>> {
    // The product is 1, and then an error. What wraps round spoils only the first half.
    let product = of_series.times(of_half);
    let known = product.len() / 2;
    let correction = Spectrum::new(&product[known..], 2 * known).times(of_half);
    correction[..known].iter().map(|&term| -term).collect()
}

/// A table with the inverses of `1..len`, by which an integral multiplies.
#[track_caller]
pub(super) fn inverses_below<M: Modulo>(len: usize) -> Factorials<Residue<M>> {
    let modulus = M::modulus() as usize;
    // The least factor of a modulus is below 2¹⁶, or is the modulus itself.
    let is_fit = len <= modulus && (2..len.min(1 << 16)).all(|factor| modulus % factor != 0);
    assert!(is_fit, "{} terms need a modulus with no prime factor below that", len);
    Factorials::new(len.saturating_sub(1))
}

/// The derivative of the first `len` terms.
fn derivative<M: Modulo>(series: &[Residue<M>], len: usize) -> Vec<Residue<M>> {
    (1..len.min(series.len())).map(|k| series[k] * k).collect()
}

pub(super) fn first<T>(series: &[T], len: usize) -> &[T] {
    &series[..len.min(series.len())]
}

pub(super) fn term<M: Modulo>(series: &[Residue<M>], degree: usize) -> Residue<M> {
    series.get(degree).copied().unwrap_or_default()
}
