//! What differs between integer and real coordinates, and the one rule for what counts as equal.
//!
//! Integers are exact. Real lengths are equal if they differ by at most 10⁻¹³ of the *scale*, which
//! is the largest coordinate or radius that a test reads, or 1 if that is larger. Lines are
//! parallel, points lie on them, and circles touch, if moving each figure by that share of its own
//! scale would make them do so.
//!
//! - Known as: number trait of points.
//! - Needs: `i64`, or finite `f64`.
//! - Time: O(1).
//! - Proven on: yosupo-static-convex-hull.

use std::cmp::Ordering;
use std::convert::TryFrom;
use std::fmt::Debug;
use std::ops::{Add, Mul, Sub};

/// What a coordinate and a product of coordinates both have. The default is zero.
pub trait Scalar:
    Copy + Debug + Default + PartialOrd + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
}

impl Scalar for i64 {}
impl Scalar for i128 {}
impl Scalar for f64 {}

/// `i64` or `f64`.
pub trait Coordinate: Scalar + 'static {
    /// The type of products.
    type Wide: Scalar + From<i32>;
    /// The share of the scale by which equal lengths may differ.
    const TOLERANCE: f64;
    /// Whether nothing rounds.
    const IS_EXACT: bool = Self::TOLERANCE == 0.0;
    /// The same number in that type.
    fn widened(self) -> Self::Wide;
    /// The way back.
    #[track_caller]
    fn narrowed(product: Self::Wide) -> Self;
    /// The nearest `f64` to a product.
    fn rounded(product: Self::Wide) -> f64;
    /// The quotient of two products. That of integers is exact if it is whole.
    fn ratio(above: Self::Wide, below: Self::Wide) -> f64;
    /// An integer as it is, or a real's way from the origin times the factor, rounded.
    fn snapped(self, origin: f64, factor: f64) -> i64;
    /// The nearest `f64`.
    fn as_real(self) -> f64 {
        Self::rounded(self.widened())
    }
}

impl Coordinate for i64 {
    type Wide = i128;
    const TOLERANCE: f64 = 0.0;

    #[inline]
    fn widened(self) -> i128 {
        self.into()
    }

    #[inline]
    fn narrowed(product: i128) -> i64 {
        i64::try_from(product).expect("the product does not fit an i64")
    }

    #[inline]
    fn rounded(product: i128) -> f64 {
        product as f64
    }

    fn ratio(above: i128, below: i128) -> f64 {
        (above / below) as f64 + (above % below) as f64 / below as f64
    }

    fn snapped(self, _origin: f64, _factor: f64) -> i64 {
        self
    }
}

/// Adding zero turns -0 into 0.
impl Coordinate for f64 {
    type Wide = f64;
    const TOLERANCE: f64 = 1e-13;

    #[inline]
    fn widened(self) -> f64 {
        self
    }

    #[inline]
    fn narrowed(product: f64) -> f64 {
        product + 0.0
    }

    #[inline]
    fn rounded(product: f64) -> f64 {
        product + 0.0
    }

    fn ratio(above: f64, below: f64) -> f64 {
        above / below
    }

    fn snapped(self, origin: f64, factor: f64) -> i64 {
        ((self - origin) * factor + 0.5).floor() as i64
    }
}

/// The exact order of two numbers, or of two points.
#[inline]
#[track_caller]
pub fn order_of<T: PartialOrd>(a: T, b: T) -> Ordering {
    a.partial_cmp(&b).expect("a coordinate is NaN")
}

/// -1, 0 or 1 by the rule. `swing` is how much the product changes if a point moves by the scale.
#[inline]
#[track_caller]
pub fn sign_of<T: Coordinate>(product: T::Wide, swing: f64) -> i32 {
    if !T::IS_EXACT && T::rounded(product).abs() <= T::TOLERANCE * swing {
        return 0;
    }
    order_of(product, T::Wide::default()) as i32
}

/// Refuses integers whose products could overflow.
#[inline]
#[track_caller]
pub fn check_scale<T: Coordinate>(scale: f64, limit: f64) {
    assert!(!T::IS_EXACT || scale <= limit, "integers must be within ±{:e} here", limit);
}

/// Up to this scale, the tests that multiply four coordinates fit an `i128`.
pub const QUARTIC_LIMIT: f64 = 1.1e9;

/// 0 for what rounding has left of a zero at this scale, since that could print as -0.000.
#[track_caller]
pub fn cleaned(value: f64, scale: f64) -> f64 {
    assert!(value.is_finite(), "a coordinate is not finite");
    if value.abs() <= 1e-15 * scale {
        0.0
    } else {
        value
    }
}
