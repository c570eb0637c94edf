//! The real roots of a polynomial.
//!
//! Between two roots of its derivative it is monotone, so a binary search finds the root there.
//!
//! - Known as: polynomial roots, solve a quadratic or cubic equation, zeros of a polynomial,
//!   polyroots, quadratic equation, cubic equation.
//! - Needs: finite coefficients that are not all 0, or it panics. A root is where the value is below
//!   about 10⁻¹⁵ of the largest term. So a lone root has about 14 digits, close ones have fewer, and
//!   closer ones count as one: two within about 10⁻⁷ of their size, and three within 10⁻⁴.
//! - Time: O(64 n³) at worst.
//! - Proven on: the random tests.
//!
//! ```
//! assert_eq!(snippets::real_roots(&[0.0, -4.0, 0.0, 1.0]), [-2.0, 0.0, 2.0]);
//! assert_eq!(snippets::real_roots(&[1.0, -2.0, 1.0]), [1.0]);
//! ```

use super::bisect::first_true;

/// The distinct roots, ascending. The coefficients run from the constant one on.
#[track_caller]
pub fn real_roots(polynomial: &[f64]) -> Vec<f64> {
    assert!(polynomial.iter().all(|term| term.is_finite()), "a coefficient is not finite");
    let degree =
        polynomial.iter().rposition(|&term| term != 0.0).expect("every number is a root of 0");
    let lowest = polynomial.iter().position(|&term| term != 0.0).unwrap_or(0);
    let polynomial = &polynomial[lowest..=degree];
    let mirrored =
        polynomial.iter().zip([1.0, -1.0].iter().cycle()).map(|(term, sign)| term * sign);
    let negative = positive_roots(mirrored.collect()).into_iter().rev().map(|root| -root);
    negative.chain((lowest > 0).then_some(0.0)).chain(positive_roots(polynomial.to_vec())).collect()
}

fn positive_roots(polynomial: Vec<f64>) -> Vec<f64> {
    let mut derivatives = vec![polynomial];
    while let Some(last) = derivatives.last().filter(|last| last.len() > 2) {
        // A constant factor changes no root, and this one keeps the terms from growing.
        let scale = (last.len() as f64).log2().ceil().exp2();
        derivatives.push((1..last.len()).map(|k| last[k] * (k as f64 / scale)).collect());
    }
    derivatives.iter().rfold(Vec::new(), |turns, polynomial| roots_between(polynomial, &turns))
}

/// Its positive roots, from those of its derivative.
fn roots_between(polynomial: &[f64], turns: &[f64]) -> Vec<f64> {
    let lowest = polynomial.iter().position(|&term| term != 0.0).unwrap_or(0);
    let polynomial = &polynomial[lowest..];
    let mut roots = Vec::new();
    let (mut from, mut from_sign) = (0.0_f64, polynomial[0].signum());
    for &to in turns.iter().chain([&f64::MAX]) {
        let (value, noise) = value_and_noise(polynomial, to);
        let sign = if value.abs() <= noise { 0.0 } else { value.signum() };
        if sign == 0.0 {
            // Where two turns in a row count as roots, the root lies between them.
            let earlier = if from_sign == 0.0 { roots.pop() } else { None };
            roots.push(earlier.map_or(to, |earlier: f64| (earlier + to) / 2.0));
        } else if sign * from_sign < 0.0 {
            // Positive reals are ordered as their bits are, so 64 steps reach the last digit.
            let is_past =
                |bits: u64| value_and_noise(polynomial, f64::from_bits(bits)).0 * sign >= 0.0;
            roots
                .push(first_true(from.to_bits()..to.to_bits(), is_past).map_or(to, f64::from_bits));
        }
        (from, from_sign) = (to, sign);
    }
    roots
}

/// Its value, and how much of that may be rounding. Above 1, both are divided by the highest power.
fn value_and_noise(polynomial: &[f64], x: f64) -> (f64, f64) {
    let (value, size) = if x <= 1.0 {
        let step =
            |(value, size): (f64, f64), term: &f64| (value * x + term, size * x + term.abs());
        polynomial.iter().rfold((0.0, 0.0), step)
    } else {
        let step =
            |(value, size): (f64, f64), term: &f64| (value / x + term, size / x + term.abs());
        polynomial.iter().fold((0.0, 0.0), step)
    };
    (value, 2.0 * f64::EPSILON * size)
}
