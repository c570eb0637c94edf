//! Points and vectors in space, whose coordinates are exact `i64` or real `f64`.
//!
//! - Known as: 3D point, 3D vector, three dimensions, triple product, side of a plane.
//! - Needs: what `point` does, whose rule for equal reals holds here too. `side_of_plane` takes
//!   integers within ±10¹².
//! - Time: O(1).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{side_of_plane, Point3};
//!
//! let (a, b) = (Point3::new(2, 0, 0), Point3::new(0, 3, 0));
//! assert_eq!((a.cross(b), a.dot(b), (a - b).norm2()), (Point3::new(0, 0, 6), 0, 13));
//! assert_eq!(side_of_plane([(0, 0, 0), (1, 0, 0), (0, 1, 0)], (5, 5, 5)), 1);
//! ```

use super::coordinate::{check_scale, cleaned, sign_of, Coordinate};
use std::ops::{Add, Div, Mul, Neg, Sub};

/// Up to this scale, a sum of triple products fits an `i128`.
pub(super) const CUBIC_LIMIT: f64 = 1.1e12;

/// Points are ordered by x, then by y, and then by z.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point3<T: Coordinate = i64> {
    /// The first axis.
    pub x: T,
    /// The second.
    pub y: T,
    /// The third. Seen from its positive end, y lies counter-clockwise of x.
    pub z: T,
}

impl<T: Coordinate> Point3<T> {
    /// The point (x, y, z).
    pub const fn new(x: T, y: T, z: T) -> Self {
        Self { x, y, z }
    }

    /// A vector at right angles to both, whose length is twice their triangle's area.
    #[track_caller]
    pub fn cross(self, other: Self) -> Self {
        let [x, y, z] = self.wide_cross(other);
        Self::new(T::narrowed(x), T::narrowed(y), T::narrowed(z))
    }

    /// Positive if the angle between the two is acute.
    #[track_caller]
    pub fn dot(self, other: Self) -> T {
        T::narrowed(self.wide_dot(other.axes().map(T::widened)))
    }

    /// The square of its length.
    #[track_caller]
    pub fn norm2(self) -> T {
        self.dot(self)
    }

    /// Its length, rounded.
    pub fn length(self) -> f64 {
        self.to_real().norm2().sqrt()
    }

    /// Its distance from another point, rounded.
    pub fn distance(self, other: impl Into<Self>) -> f64 {
        (self - other.into()).length()
    }

    /// Whether the two count as one point.
    pub fn is_near(self, other: impl Into<Self>) -> bool {
        let other = other.into();
        self.distance(other) <= T::TOLERANCE * self.extent().max(other.extent()).max(1.0)
    }

    /// The vector of length 1 in its direction, which the zero vector lacks.
    pub fn unit(self) -> Option<Point3<f64>> {
        (self.length() > 0.0).then(|| self.to_real() / self.length())
    }

    /// The angle between two vectors, from 0 to π.
    pub fn angle_to(self, other: impl Into<Self>) -> f64 {
        let other = other.into();
        let cosine = T::rounded(self.wide_dot(other.axes().map(T::widened)));
        self.real_cross(other).length().atan2(cosine)
    }

    /// Turned about an axis through the origin, counter-clockwise as seen from the axis's tip.
    #[track_caller]
    pub fn rotated(self, axis: impl Into<Self>, angle: f64) -> Point3<f64> {
        let (axis, point) = (axis.into().unit().expect("the axis is zero"), self.to_real());
        let (along, (sin, cos)) = (axis * axis.dot(point), angle.sin_cos());
        (along + (point - along) * cos + axis.cross(point) * sin).cleaned()
    }

    /// The same point with real coordinates.
    pub fn to_real(self) -> Point3<f64> {
        Point3::new(self.x.as_real(), self.y.as_real(), self.z.as_real())
    }

    pub(super) fn axes(self) -> [T; 3] {
        [self.x, self.y, self.z]
    }

    pub(super) fn wide_cross(self, other: Self) -> [T::Wide; 3] {
        let (a, b) = (self.axes().map(T::widened), other.axes().map(T::widened));
        [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
    }

    pub(super) fn real_cross(self, other: Self) -> Point3<f64> {
        let [x, y, z] = self.wide_cross(other).map(T::rounded);
        Point3::new(x, y, z)
    }

    pub(super) fn wide_dot(self, [x, y, z]: [T::Wide; 3]) -> T::Wide {
        self.x.widened() * x + self.y.widened() * y + self.z.widened() * z
    }

    pub(super) fn extent(self) -> f64 {
        self.axes().iter().fold(0.0, |most, axis| most.max(axis.as_real().abs()))
    }
}

impl Point3<f64> {
    #[track_caller]
    pub(super) fn cleaned(self) -> Self {
        let scale = self.extent();
        Self::new(cleaned(self.x, scale), cleaned(self.y, scale), cleaned(self.z, scale))
    }
}

/// 1 if the corners run counter-clockwise as seen from the point, -1 if clockwise, and 0 if all
/// four lie in one plane.
#[track_caller]
pub fn side_of_plane<T: Coordinate>(
    corners: [impl Into<Point3<T>>; 3],
    point: impl Into<Point3<T>>,
) -> i32 {
    let ([a, b, c], d) = (corners.map(Into::into), point.into());
    let scale = [a, b, c].iter().fold(1.0, |scale, point| point.extent().max(scale));
    check_scale::<T>(scale.max(d.extent()), CUBIC_LIMIT);
    let (u, v, w) = (b - a, c - a, d - a);
    let faces = u.real_cross(v).extent() + v.real_cross(w).extent() + w.real_cross(u).extent();
    // Four collinear reals have faces of nothing but rounding.
    let least = T::TOLERANCE * scale * u.extent().max(v.extent()).max(w.extent());
    sign_of::<T>(w.wide_dot(u.wide_cross(v)), scale * faces.max(least))
}

impl<T: Coordinate> From<(T, T, T)> for Point3<T> {
    fn from((x, y, z): (T, T, T)) -> Self {
        Self { x, y, z }
    }
}

impl<T: Coordinate> Add for Point3<T> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl<T: Coordinate> Sub for Point3<T> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl<T: Coordinate> Neg for Point3<T> {
    type Output = Self;
    fn neg(self) -> Self {
        Self::default() - self
    }
}

impl<T: Coordinate> Mul<T> for Point3<T> {
    type Output = Self;
    #[track_caller]
    fn mul(self, factor: T) -> Self {
        let [x, y, z] = self.axes().map(|axis| axis.widened() * factor.widened());
        Self::new(T::narrowed(x), T::narrowed(y), T::narrowed(z))
    }
}

impl Div<f64> for Point3<f64> {
    type Output = Self;
    #[track_caller]
    fn div(self, divisor: f64) -> Self {
        assert!(divisor != 0.0, "a point is divided by 0");
        Self::new(self.x / divisor + 0.0, self.y / divisor + 0.0, self.z / divisor + 0.0)
    }
}
