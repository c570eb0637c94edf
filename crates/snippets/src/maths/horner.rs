//! Short polynomials of any numbers: a value, the derivative, and the one through some points.
//!
//! A polynomial is a slice of coefficients, from the constant one on. For long ones of `Mint`,
//! `polynomial` and `multipoint` are quicker.
//!
//! - Known as: evaluate a polynomial, Newton interpolation, divided differences, curve fitting.
//! - Needs: `f64`, `Fraction`, `Mint` or the like. To fit, the x must differ, and divide exactly unless
//!   they are real. A real value is right to about 10⁻¹⁵ of its largest term. A real fit loses about a
//!   digit for each point, and more if the x lie far from 0, so shift them, or take `Fraction`.
//! - Time: O(n), and O(n²) to fit.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{fit_polynomial, polynomial_derivative, polynomial_value};
//!
//! let parabola = fit_polynomial(&[(0.0, 1.0), (1.0, 2.0), (2.0, 5.0)]);
//! assert_eq!(polynomial_value(&parabola, 3.0), 10.0);
//! assert_eq!(polynomial_derivative(&parabola), [0.0, 2.0]);
//! ```

use super::arithmetic::{unity, Field, Ring};
use std::iter::successors;

/// Its value at x.
pub fn polynomial_value<T: Copy + Ring>(polynomial: &[T], x: T) -> T {
    polynomial.iter().rfold(T::default(), |value, &term| value * x + term) + T::default()
}

/// Its derivative, which has one term less.
pub fn polynomial_derivative<T: Copy + Ring>(polynomial: &[T]) -> Vec<T> {
    let degrees = successors(Some(unity::<T>()), |&degree| Some(degree + unity()));
    polynomial.iter().skip(1).zip(degrees).map(|(&term, degree)| term * degree).collect()
}

/// The polynomial of as many terms as there are points (x, y) that passes through them all.
#[track_caller]
pub fn fit_polynomial<T: Copy + Field>(points: &[(T, T)]) -> Vec<T> {
    let (zero, one) = (T::default(), unity::<T>());
    let is_integer = one + one != zero && one / (one + one) == zero;
    assert!(!is_integer, "a fit needs numbers that divide, such as f64 or Fraction");
    let mut slopes: Vec<T> = points.iter().map(|&(_, y)| y).collect();
    for order in 1..points.len() {
        for at in (order..points.len()).rev() {
            let run = points[at].0 - points[at - order].0;
            assert!(run != zero, "two points have the same x");
            slopes[at] = (slopes[at] - slopes[at - 1]) / run;
        }
    }
    // The polynomial is s₀ + (x - x₀)(s₁ + (x - x₁)(…)), which is multiplied out from within.
    for (at, &(x, _)) in points.iter().enumerate().rev() {
        (at + 1..points.len()).for_each(|k| slopes[k - 1] = slopes[k - 1] - x * slopes[k]);
    }
    // Adding zero turns -0 into 0.
    slopes.into_iter().map(|term| term + zero).collect()
}
