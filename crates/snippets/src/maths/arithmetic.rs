//! What matrices and the like ask of their numbers, so that any crate's types will do.
//!
//! Integers, floats, `Mint`, ac-library-rs's modular integers and num's ratios all qualify.
//!
//! - Needs: the operators, `Default` for zero, and `iter::Product`, whose empty product is one.
//! - Time: O(1).
//! - Proven on: yosupo-pow-of-matrix, yosupo-system-of-linear-equations.
//!
//! ```
//! assert_eq!(snippets::arithmetic::unity::<f64>(), 1.0);
//! ```

use std::iter::{empty, Product};
use std::ops::{Add, Div, Mul, Sub};

/// A number that adds, subtracts and multiplies.
pub trait Ring:
    Clone + Default + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Product
{
}

impl<T> Ring for T where
    T: Clone + Default + Add<Output = T> + Sub<Output = T> + Mul<Output = T> + Product
{
}

/// One that also divides and compares.
pub trait Field: Ring + Div<Output = Self> + PartialEq {}

impl<T: Ring + Div<Output = T> + PartialEq> Field for T {}

/// The number one.
pub fn unity<T: Product>() -> T {
    empty().product()
}
