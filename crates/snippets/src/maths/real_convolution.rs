//! Convolution of reals, by the fast Fourier transform.
//!
//! - Known as: floating-point FFT, real FFT, convolution of probabilities.
//! - Needs: finite terms, or it panics. Each result is right to about 10⁻¹⁵ of √(Σa² × Σb²), so one far
//!   below that is lost, and comes out as 0. For whole numbers, `convolve_integers` is exact.
//! - Time: O(n log n).
//! - Proven on: the random tests.
//!
//! ```
//! let sums = snippets::convolve_reals(&[0.5, 0.5], &[0.25, 0.75]);
//! assert!((sums[0] - 0.125).abs() + (sums[1] - 0.5).abs() + (sums[2] - 0.375).abs() < 1e-15);
//! ```

use std::f64::consts::TAU;

/// A real and an imaginary part.
type Complex = (f64, f64);

/// Term k is the sum of `a[i] * b[k - i]`. It is empty if either is.
#[track_caller]
pub fn convolve_reals(a: &[f64], b: &[f64]) -> Vec<f64> {
    assert!(a.iter().chain(b).all(|term| term.is_finite()), "a term is not finite");
    if a.is_empty() || b.is_empty() {
        return Vec::new();
    }
    let len = a.len() + b.len() - 1;
    let (size_a, size_b) = (size_of(a), size_of(b));
    // The imaginary part of (a + bi)² is 2ab. Both are scaled alike, so that neither drowns the other.
    let scaled = |terms: &[f64], size: f64, k: usize| terms.get(k).map_or(0.0, |term| term / size);
    let pair = |k: usize| (scaled(a, size_a, k), scaled(b, size_b, k));
    let mut values: Vec<Complex> = (0..len.next_power_of_two()).map(pair).collect();
    let roots = roots_of_parts(values.len() / 2);
    split(&mut values, &roots);
    values.iter_mut().for_each(|value| *value = times(*value, *value));
    join(&mut values, &roots);
    let terms = values[..len].iter().map(|value| value.1 / (2 * values.len()) as f64);
    terms.map(|term| if term.abs() < 1e-15 { 0.0 } else { term * size_a * size_b + 0.0 }).collect()
}

/// √(Σx²), but never 0.
fn size_of(terms: &[f64]) -> f64 {
    let largest = terms.iter().fold(f64::MIN_POSITIVE, |largest, term| largest.max(term.abs()));
    largest * terms.iter().map(|term| (term / largest).powi(2)).sum::<f64>().sqrt().max(1.0)
}

/// Part k of any level is a remainder modulo x^(2h) - r², where r is entry k.
fn roots_of_parts(count: usize) -> Vec<Complex> {
    let turns = (0..count as u64).map(|k| k.reverse_bits() as f64 / 2_f64.powi(65));
    turns.map(|turn| ((TAU * turn).cos(), (TAU * turn).sin())).collect()
}

/// Splits each part into its remainders modulo x^h - r and x^h + r, down to single values.
fn split(values: &mut [Complex], roots: &[Complex]) {
    for level in (0..values.len().ilog2()).rev() {
        for_each_pair(values, roots, 1 << level, |low, high, root| {
            sum_and_difference(low, times(high, root))
        });
    }
}

/// The way back, which leaves each term times the length.
fn join(values: &mut [Complex], roots: &[Complex]) {
    for level in 0..values.len().ilog2() {
        for_each_pair(values, roots, 1 << level, |low, high, root| {
            let (sum, difference) = sum_and_difference(low, high);
            (sum, times(difference, (root.0, -root.1)))
        });
    }
}

fn for_each_pair(
    values: &mut [Complex],
    roots: &[Complex],
    half: usize,
    replace: impl Fn(Complex, Complex, Complex) -> (Complex, Complex),
) {
    for (part, &root) in values.chunks_exact_mut(2 * half).zip(roots) {
        let (lows, highs) = part.split_at_mut(half);
        lows.iter_mut()
            .zip(highs)
            .for_each(|(low, high)| (*low, *high) = replace(*low, *high, root));
    }
}

fn sum_and_difference(a: Complex, b: Complex) -> (Complex, Complex) {
    ((a.0 + b.0, a.1 + b.1), (a.0 - b.0, a.1 - b.1))
}

fn times(a: Complex, b: Complex) -> Complex {
    (a.0 * b.0 - a.1 * b.1, a.0 * b.1 + a.1 * b.0)
}
