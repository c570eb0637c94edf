//! Points and vectors, whose coordinates are exact `i64` or real `f64`.
//!
//! Each function of this folder takes either kind, and also pairs `(x, y)`, as `input!` reads them.
//! Real lengths count as equal within 10⁻¹³ of the largest coordinate in the test, or of 1 if that
//! is larger. `is_near` and `turn` keep to that rule, and `==` does not.
//!
//! - Known as: 2D vector, cross, dot, norm2, cross product, dot product, orientation, ccw, side of a
//!   line, epsilon.
//! - Needs: integers within ±2⁶¹, or finite reals. A product that does not fit an `i64` panics,
//!   which none does between points within ±10⁹. `turn` never overflows.
//! - Time: O(1).
//! - Proven on: yosupo-static-convex-hull.
//!
//! ```
//! use snippets::{turn, Point};
//!
//! let (a, b) = (Point::new(3, 0), Point::new(1, 2));
//! assert_eq!((a.cross(b), a.dot(b), (a - b).norm2()), (6, 3, 8));
//! assert_eq!(turn((0, 0), a, b), 1);
//! assert!((Point::new(0.1, 0.0) * 3.0).is_near((0.3, 0.0)));
//! ```

use super::coordinate::{cleaned, sign_of};
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

pub use super::coordinate::Coordinate;

/// Points are ordered by x, and then by y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point<T: Coordinate = i64> {
    /// To the right.
    pub x: T,
    /// Upwards.
    pub y: T,
}

impl<T: Coordinate> Point<T> {
    /// The point (x, y).
    pub const fn new(x: T, y: T) -> Self {
        Self { x, y }
    }

    /// Positive if `other` lies counter-clockwise of it. It is twice their triangle's area.
    #[inline]
    #[track_caller]
    pub fn cross(self, other: Self) -> T {
        T::narrowed(self.wide_cross(other))
    }

    /// The same as an `i128`, if the coordinates are integers.
    #[inline]
    pub fn wide_cross(self, other: Self) -> T::Wide {
        self.x.widened() * other.y.widened() - self.y.widened() * other.x.widened()
    }

    /// Positive if the angle between the two is acute.
    #[inline]
    #[track_caller]
    pub fn dot(self, other: Self) -> T {
        T::narrowed(self.wide_dot(other))
    }

    /// The same as an `i128`, if the coordinates are integers.
    #[inline]
    pub fn wide_dot(self, other: Self) -> T::Wide {
        self.x.widened() * other.x.widened() + self.y.widened() * other.y.widened()
    }

    /// The square of its length.
    #[inline]
    #[track_caller]
    pub fn norm2(self) -> T {
        self.dot(self)
    }

    #[inline]
    pub(super) fn wide_norm2(self) -> T::Wide {
        self.wide_dot(self)
    }

    /// Its length, rounded.
    pub fn length(self) -> f64 {
        self.x.as_real().hypot(self.y.as_real())
    }

    /// Its distance from another point, rounded.
    pub fn distance(self, other: impl Into<Self>) -> f64 {
        (self - other.into()).length()
    }

    /// Turned counter-clockwise by a right angle.
    #[inline]
    pub fn perpendicular(self) -> Self {
        Self::new(T::default() - self.y, self.x)
    }

    /// Whether the two count as one point.
    #[track_caller]
    pub fn is_near(self, other: impl Into<Self>) -> bool {
        let other = other.into();
        let (gap, scale) = (self - other, scale_of(&[self, other]));
        sign_of::<T>(gap.wide_norm2(), scale * gap.extent()) == 0
    }

    /// The same point with real coordinates.
    pub fn to_real(self) -> Point<f64> {
        Point::new(self.x.as_real(), self.y.as_real())
    }

    /// The larger size of its coordinates, which is its length to within a factor of √2.
    #[inline]
    pub(super) fn extent(self) -> f64 {
        self.x.as_real().abs().max(self.y.as_real().abs())
    }

    /// Its sum with a real vector, as a result for the user.
    #[track_caller]
    pub(super) fn moved_by(self, step: Point<f64>) -> Point<f64> {
        let (sum, scale) = (self.to_real() + step, scale_of(&[self]).max(step.extent()));
        Point::new(cleaned(sum.x, scale), cleaned(sum.y, scale))
    }
}

/// 1 if the way from `a` through `b` to `c` turns left, -1 if right, and 0 if they are collinear.
#[inline]
#[track_caller]
pub fn turn<T: Coordinate>(
    a: impl Into<Point<T>>,
    b: impl Into<Point<T>>,
    c: impl Into<Point<T>>,
) -> i32 {
    let (a, b, c) = (a.into(), b.into(), c.into());
    sign_of::<T>((b - a).wide_cross(c - a), swing_about((a, b), c))
}

/// The sign of the dot product of the ways from `a` to `b` and to `c`.
#[inline]
#[track_caller]
pub(super) fn dot_sign<T: Coordinate>(a: Point<T>, b: Point<T>, c: Point<T>) -> i32 {
    sign_of::<T>((b - a).wide_dot(c - a), swing_about((a, b), c))
}

/// The scale is the line's own, since a far point makes the line's direction no less sure.
#[inline]
pub(super) fn swing_about<T: Coordinate>((a, b): (Point<T>, Point<T>), point: Point<T>) -> f64 {
    scale_of(&[a, b]) * (b - a).extent().max((point - a).extent())
}

#[inline]
pub(super) fn scale_of<T: Coordinate>(points: &[Point<T>]) -> f64 {
    points.iter().fold(1.0, |scale, point| scale.max(point.extent()))
}

/// Pairs as points, as in `points_of(&pairs)` after `input! { pairs: [(i64, i64); n] }`.
pub fn points_of<T: Coordinate>(given: &[impl Copy + Into<Point<T>>]) -> Vec<Point<T>> {
    given.iter().map(|&point| point.into()).collect()
}

impl<T: Coordinate> From<(T, T)> for Point<T> {
    #[inline]
    fn from((x, y): (T, T)) -> Self {
        Self { x, y }
    }
}

impl<T: Coordinate> Add for Point<T> {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl<T: Coordinate> Sub for Point<T> {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl<T: Coordinate> Neg for Point<T> {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::default() - self
    }
}

impl<T: Coordinate> Mul<T> for Point<T> {
    type Output = Self;
    #[inline]
    #[track_caller]
    fn mul(self, factor: T) -> Self {
        let factor = factor.widened();
        Self::new(T::narrowed(self.x.widened() * factor), T::narrowed(self.y.widened() * factor))
    }
}

impl Div<f64> for Point<f64> {
    type Output = Self;
    #[inline]
    #[track_caller]
    fn div(self, divisor: f64) -> Self {
        assert!(divisor != 0.0, "a point is divided by 0");
        Self::new(self.x / divisor + 0.0, self.y / divisor + 0.0)
    }
}

// Other snippets do without the rest.

impl<T: Coordinate> From<&Self> for Point<T> {
    fn from(point: &Self) -> Self {
        *point
    }
}

impl<T: Coordinate> AddAssign for Point<T> {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<T: Coordinate> SubAssign for Point<T> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
