//! Points and vectors with integer coordinates, whose arithmetic is exact.
//!
//! Each function of this folder also takes pairs `(x, y)`, as `input!` reads them.
//!
//! - Known as: 2D vector, cross product, dot product, orientation, ccw.
//! - Needs: coordinates within ±2⁶¹. A product that does not fit an `i64` panics, which none does
//!   between points within ±10⁹. `turn` never overflows.
//! - Time: O(1).
//! - Proven on: yosupo-static-convex-hull.
//!
//! ```
//! use snippets::{turn, Point};
//!
//! let (a, b) = (Point::new(3, 0), Point::new(1, 2));
//! assert_eq!((a.cross(b), a.dot(b), (a - b).norm2()), (6, 3, 8));
//! assert_eq!(turn((0, 0), a, b), 1);
//! ```

use std::convert::TryFrom;
use std::ops::{Add, Mul, Neg, Sub};

/// Points are ordered by x, and then by y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// To the right.
    pub x: i64,
    /// Upwards.
    pub y: i64,
}

impl Point {
    /// The point (x, y).
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// Positive if `other` lies counter-clockwise of it. It is twice their triangle's area.
    #[inline]
    #[track_caller]
    pub fn cross(self, other: Self) -> i64 {
        narrow(self.wide_cross(other))
    }

    /// The same, where it may not fit an `i64`.
    #[inline]
    pub fn wide_cross(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.y) - i128::from(self.y) * i128::from(other.x)
    }

    /// Positive if the angle between the two is acute.
    #[inline]
    #[track_caller]
    pub fn dot(self, other: Self) -> i64 {
        narrow(self.wide_cross(other.perpendicular()))
    }

    /// The square of its length.
    #[inline]
    #[track_caller]
    pub fn norm2(self) -> i64 {
        self.dot(self)
    }

    /// Its length, rounded.
    pub fn length(self) -> f64 {
        (self.x as f64).hypot(self.y as f64)
    }

    /// Turned counter-clockwise by a right angle.
    #[inline]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

#[inline]
#[track_caller]
fn narrow(product: i128) -> i64 {
    i64::try_from(product).expect("the product does not fit an i64")
}

/// 1 if the way from `a` through `b` to `c` turns left, -1 if right, and 0 if they are collinear.
pub fn turn(a: impl Into<Point>, b: impl Into<Point>, c: impl Into<Point>) -> i32 {
    let a = a.into();
    (b.into() - a).wide_cross(c.into() - a).signum() as i32
}

impl From<(i64, i64)> for Point {
    #[inline]
    fn from((x, y): (i64, i64)) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i64> for Point {
    type Output = Self;
    #[inline]
    #[track_caller]
    fn mul(self, factor: i64) -> Self {
        let factor = i128::from(factor);
        Self::new(narrow(i128::from(self.x) * factor), narrow(i128::from(self.y) * factor))
    }
}
