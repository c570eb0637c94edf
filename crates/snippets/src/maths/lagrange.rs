//! Further values of a polynomial, from those at 0, 1, 2 and so on.
//!
//! - Known as: Lagrange interpolation, shift of sampling points, sample shift, sum of k-th powers.
//! - Needs: more values than the degree, and a modulus with no prime factor below their number, or
//!   it panics.
//! - Time: O(n) for one value, and O((n + m) log (n + m)) for m of them. A modulus that is no prime
//!   may take O(n log² n).
//! - Proven on: yosupo-shift-of-sampling-points-of-polynomial.
//!
//! ```
//! use snippets::{extrapolate, shift_samples, Mint107, Mint998};
//!
//! assert_eq!(extrapolate(&[0, 1, 5, 14].map(Mint107::new), 100), 338_350);
//! assert_eq!(shift_samples(&[0, 1, 4].map(Mint998::new), 2, 3), [4, 9, 16]);
//! ```

use super::factorise::is_prime;
use super::mint::Residue;
use super::modulus::Modulo;
use super::multipoint::{evaluate_at, interpolate};
use super::rows::inverses_of;
use super::series::inverses_below;
use super::spectrum::Spectrum;

/// Its value at x.
#[track_caller]
pub fn extrapolate<M: Modulo>(values: &[Residue<M>], x: impl Into<Residue<M>>) -> Residue<M> {
    let x = x.into();
    // The sum so far of each weight times the other factors, and the product of all factors so far.
    let (mut sum, mut product) = (Residue::new(0), Residue::<M>::new(1));
    for (point, weight) in weights_of(values).into_iter().enumerate() {
        sum = sum * (x - point) + weight * product;
        product *= x - point;
    }
    sum
}

/// Its values at `start`, `start + 1` and so on, `count` in all.
#[track_caller]
pub fn shift_samples<M: Modulo>(
    values: &[Residue<M>],
    start: impl Into<Residue<M>>,
    count: usize,
) -> Vec<Residue<M>> {
    let (known, start, weights) = (values.len(), start.into(), weights_of(values));
    if known == 0 || !is_prime(M::modulus()) {
        let run = |from: Residue<M>, len: usize| (0..len).map(|k| from + k).collect::<Vec<_>>();
        return evaluate_at(&interpolate(&run(0.into(), known), values), &run(start, count));
    }
    // Each difference from a known point to a wanted one. A difference of 0 has no inverse, so 1
    // stands in for it. That spoils only the value at a known point, which is copied instead.
    let gap = |k: usize| match start + k - (known - 1) {
        zero if zero == 0 => Residue::new(1),
        gap => gap,
    };
    let gaps: Vec<Residue<M>> = (0..known - 1 + count).map(gap).collect();
    let inverses = inverses_of(&gaps).expect("the modulus is a prime");
    let len = gaps.len().max(known).next_power_of_two();
    let sums = Spectrum::new(&weights, len).times(&Spectrum::new(&inverses, len));
    let mut product: Residue<M> = gaps[..known - 1].iter().product();
    let value = |k: usize| {
        product *= gaps[known - 1 + k];
        let value = product * sums[known - 1 + k];
        product *= inverses[k];
        values.get((start + k).value() as usize).copied().unwrap_or(value)
    };
    (0..count).map(value).collect()
}

/// Each value, over the product of the differences from its point to the others.
#[track_caller]
fn weights_of<M: Modulo>(values: &[Residue<M>]) -> Vec<Residue<M>> {
    let table = inverses_below::<M>(values.len());
    let weight = |(before, &value): (usize, &Residue<M>)| {
        let after = values.len() - 1 - before;
        let size = value * table.inverse_factorial(before) * table.inverse_factorial(after);
        size * if after % 2 == 0 { 1 } else { -1 }
    };
    values.iter().enumerate().map(weight).collect()
}
