//! Angles in radians, rotations and unit vectors.
//!
//! - Known as: rotate, polar coordinates, atan2, normalise, linear transformation, real points.
//! - Needs: what `point` does. The results are real, and right to about 10⁻¹⁵ of the coordinates.
//! - Time: O(1).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::Point;
//! use std::f64::consts::FRAC_PI_2;
//!
//! assert_eq!(Point::new(2, 0).rotated(FRAC_PI_2), Point::new(0.0, 2.0));
//! assert_eq!(Point::new(0.0, -0.5).unit(), Some(Point::new(0.0, -1.0)));
//! assert_eq!(Point::new(1, 1).angle_to((1, -1)), -FRAC_PI_2);
//! ```

use super::coordinate::Coordinate;
use super::point::Point;
use super::segments::line_of;

impl Point<f64> {
    /// The vector of this length, at this angle from the x axis.
    #[track_caller]
    pub fn polar(length: f64, angle: f64) -> Self {
        Self::new(length, 0.0).rotated(angle)
    }
}

impl<T: Coordinate> Point<T> {
    /// Its angle from the x axis, within -π and π. That of the zero vector is 0.
    pub fn angle(self) -> f64 {
        self.y.as_real().atan2(self.x.as_real())
    }

    /// The counter-clockwise angle from it to another vector, within -π and π.
    pub fn angle_to(self, other: impl Into<Self>) -> f64 {
        let other = other.into();
        T::rounded(self.wide_cross(other)).atan2(T::rounded(self.wide_dot(other)))
    }

    /// Turned counter-clockwise about the origin.
    #[track_caller]
    pub fn rotated(self, angle: f64) -> Point<f64> {
        let (sin, cos) = angle.sin_cos();
        Self::default().moved_by(self.to_real() * cos + self.perpendicular().to_real() * sin)
    }

    /// The vector of length 1 in its direction, which the zero vector lacks.
    pub fn unit(self) -> Option<Point<f64>> {
        (self != Self::default()).then(|| self.to_real() / self.length())
    }

    /// Where it lands if the plane is moved, turned and scaled so that one segment covers another.
    #[track_caller]
    pub fn transformed<P: Into<Self>>(self, from: (P, P), to: (P, P)) -> Point<f64> {
        let (start, way) = line_of(from);
        let (new_start, new_end): (Self, Self) = (to.0.into(), to.1.into());
        let new_way = (new_end - new_start).to_real();
        let along = new_way * T::rounded(way.wide_dot(self - start));
        let across = new_way.perpendicular() * T::rounded(way.wide_cross(self - start));
        new_start.moved_by((along + across) / T::rounded(way.wide_norm2()))
    }
}
