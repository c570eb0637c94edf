//! Formal power series: the first terms of an inverse, a logarithm or an exponential.
//!
//! A series is a slice of coefficients, from the constant one on. Those that it lacks are 0.
//!
//! - Known as: FPS, generating functions, polynomial inverse, log and exp.
//! - Needs: a constant term that has an inverse, that is 1 for the logarithm, and 0 for the
//!   exponential. Those two need a prime modulus above `len`. Otherwise it panics.
//! - Time: O(n log n), by Newton's method, which doubles the terms that are right.
//! - Proven on: yosupo-exp-of-formal-power-series.
//!
//! ```
//! use snippets::{series_exp, series_inverse, series_log, Mint998};
//!
//! let series = [1, -1, -1].map(Mint998::new);
//! assert_eq!(series_inverse(&series, 6), [1, 1, 2, 3, 5, 8]);
//! assert_eq!(series_exp(&series_log(&series, 3), 3), series);
//! ```

use super::convolve::convolve;
use super::factorials::Factorials;
use super::mint::Residue;
use super::modulus::Modulo;

/// The first `len` terms of 1 / series.
#[track_caller]
pub fn series_inverse<M: Modulo>(series: &[Residue<M>], len: usize) -> Vec<Residue<M>> {
    let mut inverse = vec![constant(series).inv()];
    while inverse.len() < len {
        let known = inverse.len();
        // The product is 1, and then an error from x^known on.
        let product = times(series, &inverse, 2 * known);
        let correction = times(&product[known..], &inverse, known);
        inverse.extend(correction.into_iter().map(|term| -term));
    }
    inverse.truncate(len);
    inverse
}

/// The first `len` terms of log(series), which is the integral of series′ / series.
#[track_caller]
pub fn series_log<M: Modulo>(series: &[Residue<M>], len: usize) -> Vec<Residue<M>> {
    assert!(constant(series) == 1, "a logarithm needs a constant term of 1");
    let derivative: Vec<Residue<M>> = (1..series.len().min(len)).map(|k| series[k] * k).collect();
    let quotient = times(&derivative, &series_inverse(series, len), len);
    let table = Factorials::<Residue<M>>::new(len.saturating_sub(1));
    let integral =
        |k: usize| if k == 0 { Residue::new(0) } else { quotient[k - 1] * table.inverse(k) };
    (0..len).map(integral).collect()
}

/// The first `len` terms of exp(series).
#[track_caller]
pub fn series_exp<M: Modulo>(series: &[Residue<M>], len: usize) -> Vec<Residue<M>> {
    assert!(constant(series) == 0, "an exponential needs a constant term of 0");
    let mut exp = vec![Residue::new(1)];
    while exp.len() < len {
        let (known, next) = (exp.len(), len.min(2 * exp.len()));
        let log = series_log(&exp, next);
        let error = |k: usize| series.get(k).copied().unwrap_or_default() - log[k];
        let errors: Vec<Residue<M>> = (known..next).map(error).collect();
        exp.extend(times(&errors, &exp, next - known));
    }
    exp.truncate(len);
    exp
}

fn constant<M: Modulo>(series: &[Residue<M>]) -> Residue<M> {
    series.first().copied().unwrap_or_default()
}

/// The first `len` terms of a product.
fn times<M: Modulo>(a: &[Residue<M>], b: &[Residue<M>], len: usize) -> Vec<Residue<M>> {
    let mut product = convolve(&a[..len.min(a.len())], &b[..len.min(b.len())]);
    product.resize(len, Residue::default());
    product
}
