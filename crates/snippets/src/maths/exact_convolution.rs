//! Convolution of plain integers, exactly.
//!
//! - Known as: big products, counting pairs by their sum.
//! - Needs: a result of at most 2²⁶ terms that fit an `i64`, and factors that keep them below 2⁸⁷
//!   at worst, or it panics.
//! - Time: O(n log n), as `convolve` takes for 10⁹ + 7.
//! - Proven on: the random tests.
//!
//! ```
//! assert_eq!(snippets::convolve_integers(&[1, -2], &[3, 4]), [3, -2, -8]);
//! ```

use super::convolve::{by_three_primes, digits, PRIMES};
use std::convert::TryFrom;

/// Term k is the sum of `a[i] * b[k - i]`. It is empty if either is.
#[track_caller]
pub fn convolve_integers(a: &[i64], b: &[i64]) -> Vec<i64> {
    let largest = |terms: &[i64]| terms.iter().map(|term| term.unsigned_abs()).max().unwrap_or(0);
    let worst = largest(a) as f64 * largest(b) as f64 * a.len().min(b.len()) as f64;
    assert!(worst < 2_f64.powi(87), "the factors are too large for an exact convolution");
    let fitted = |(first, second, third): (u32, u32, i32)| {
        let high = i64::from(third) * i64::from(PRIMES[1]) + i64::from(second);
        i64::try_from(i128::from(high) * i128::from(PRIMES[0]) + i128::from(first)).ok()
    };
    let terms: Option<Vec<i64>> = digits(&by_three_primes(a, b)).map(fitted).collect();
    terms.expect("a term of the convolution does not fit an i64")
}
