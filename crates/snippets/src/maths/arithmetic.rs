//! What matrices and the like ask of their numbers, so that any crate's types will do.
//!
//! Integers, floats, `Mint`, ac-library-rs's modular integers and num's ratios all qualify.
//!
//! - Known as: ring and field traits.
//! - Needs: the operators and `*=`, `Default` for zero, and `iter::Product`, whose empty product
//!   is one.
//! - Time: O(1).
//! - Proven on: yosupo-pow-of-matrix, yosupo-system-of-linear-equations.

use super::bounded::Bounded;
use std::iter::{empty, Product};
use std::ops::{Add, Div, Mul, MulAssign, Rem, Sub};

/// A number that adds, subtracts and multiplies. Its products commute.
pub trait Ring:
    Clone + Default + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + MulAssign + Product
{
}

impl<T> Ring for T where
    T: Clone + Default + Add<Output = T> + Sub<Output = T> + Mul<Output = T> + MulAssign + Product
{
}

/// One that also divides and compares.
pub trait Field: Ring + Div<Output = Self> + PartialEq {}

impl<T: Ring + Div<Output = T> + PartialEq> Field for T {}

/// A built-in integer, with its operators.
pub trait Integer: Bounded + Field + Rem<Output = Self> {}

impl<T: Bounded + Field + Rem<Output = T>> Integer for T {}

/// The number one.
pub fn unity<T: Product>() -> T {
    empty().product()
}

/// A product through `*=`, which for a `Mint` and one factor lets a loop use vector instructions.
#[inline(always)]
pub fn scaled<T: MulAssign>(mut value: T, factor: T) -> T {
    value *= factor;
    value
}
