//! Powers and square roots of formal power series.
//!
//! - Known as: FPS pow, FPS sqrt, polynomial power, polynomial square root.
//! - Needs: for a root, an odd prime modulus, or it panics. A power takes any.
//! - Time: O(n log n). A power takes O(n log n log k) unless the modulus is a prime of at least n.
//! - Proven on: yosupo-pow-of-formal-power-series, yosupo-sqrt-of-formal-power-series.
//!
//! ```
//! use snippets::{series_pow, series_sqrt, Mint107, Mint998};
//!
//! assert_eq!(series_pow(&[0, 1, 1].map(Mint107::new), 2, 5), [0, 0, 1, 2, 1]);
//! assert_eq!(series_sqrt(&[4, 4, 1].map(Mint998::new), 3).unwrap(), [2, 1, 0]);
//! ```

use super::convolve::convolve;
use super::factorise::is_prime;
use super::mint::Residue;
use super::modular_sqrt::mod_sqrt;
use super::modulus::Modulo;
use super::power::power;
use super::series::{first, more_of_inverse, series_exp, series_log, term};
use super::spectrum::Spectrum;
use std::convert::TryInto;

/// Below this exponent, squaring is quicker than a logarithm and an exponential.
const SMALL_EXPONENT: u128 = 4;

/// The first `len` terms of a power.
#[track_caller]
pub fn series_pow<M: Modulo>(
    series: &[Residue<M>],
    exponent: impl TryInto<u128>,
    len: usize,
) -> Vec<Residue<M>> {
    let Ok(exponent) = exponent.try_into() else { panic!("the exponent is negative") };
    let series = first(series, len);
    if exponent < SMALL_EXPONENT || len > M::modulus() as usize || !is_prime(M::modulus()) {
        let times = |a: &Vec<Residue<M>>, b: &Vec<Residue<M>>| first(&convolve(a, b), len).to_vec();
        return shifted(0, &power(series.to_vec(), exponent, vec![Residue::new(1)], times), len);
    }
    let zeros = leading_zeros(series).unwrap_or(len);
    let shift = exponent.saturating_mul(zeros as u128).min(len as u128) as usize;
    if shift == len {
        return shifted(0, &[], len);
    }
    // A logarithm needs a series that starts with 1.
    let log = series_log(&multiple(&series[zeros..], series[zeros].inv()), len - shift);
    let times = Residue::new((exponent % u128::from(M::modulus())) as u32);
    let exp = series_exp(&multiple(&log, times), len - shift);
    shifted(shift, &multiple(&exp, series[zeros].pow(exponent)), len)
}

/// The first `len` terms of a square root, if there is one. Of the two, it starts with the lesser term.
#[track_caller]
pub fn series_sqrt<M: Modulo>(series: &[Residue<M>], len: usize) -> Option<Vec<Residue<M>>> {
    assert!(M::modulus() > 2 && is_prime(M::modulus()), "a square root needs an odd prime modulus");
    let Some(zeros) = leading_zeros(series) else { return Some(shifted(0, &[], len)) };
    let start = mod_sqrt(series[zeros].value(), M::modulus()).filter(|_| zeros % 2 == 0)?;
    let root = root_from(Residue::new(start), &series[zeros..], len.saturating_sub(zeros / 2));
    Some(shifted(zeros / 2, &root, len))
}

/// At least `len` terms of the root with this constant term, by Newton's method.
fn root_from<M: Modulo>(start: Residue<M>, series: &[Residue<M>], len: usize) -> Vec<Residue<M>> {
    let (mut root, mut inverse) = (vec![start], vec![start.inv()]);
    let half = Residue::<M>::new(2).inv();
    let mut of_inverse = Spectrum::new(&inverse, 1);
    while root.len() < len {
        let known = root.len();
        let of_root = Spectrum::new(&root, known);
        if inverse.len() < known {
            inverse.extend(more_of_inverse(of_root.clone(), &of_inverse));
        }
        of_inverse = Spectrum::new(&inverse, 2 * known);
        // The square's first half is known to be the series', so its second may wrap round onto that.
        let wrapped = of_root.clone().times(&of_root);
        let missing = |k: usize| (term(series, k) + term(series, known + k) - wrapped[k]) * half;
        let missing: Vec<Residue<M>> = (0..known).map(missing).collect();
        root.extend(&Spectrum::new(&missing, 2 * known).times(&of_inverse)[..known]);
    }
    root
}

/// The degree of the first term that is not 0.
fn leading_zeros<M: Modulo>(series: &[Residue<M>]) -> Option<usize> {
    series.iter().position(|&term| term != 0)
}

fn multiple<M: Modulo>(series: &[Residue<M>], factor: Residue<M>) -> Vec<Residue<M>> {
    series.iter().map(|term| term.scaled(factor)).collect()
}

/// The first `len` terms of the series times x^shift.
fn shifted<M: Modulo>(shift: usize, series: &[Residue<M>], len: usize) -> Vec<Residue<M>> {
    (0..len).map(|k| if k < shift { Residue::default() } else { term(series, k - shift) }).collect()
}
