//! The tangents to a circle from a point, and those that two circles share.
//!
//! - Known as: circle tangents, common tangents, belt round two wheels.
//! - Needs: what `circle` does. With integers, the number of tangents is exact.
//! - Time: O(1).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{Circle, Point};
//!
//! let (left, right) = (Circle::new((0, 0), 2), Circle::new((4, 0), 2));
//! assert_eq!(left.outer_tangents(right)[1], (Point::new(0.0, 2.0), Point::new(4.0, 2.0)));
//! assert_eq!((left.inner_tangents(right).len(), left.tangent_points((9, 9)).len()), (1, 2));
//! ```

use super::circle::{square_roots, Circle};
use super::coordinate::Coordinate;
use super::point::Point;

impl<T: Coordinate> Circle<T> {
    /// Where the 0, 1 or 2 tangents through a point touch it. The arc that the point sees runs
    /// counter-clockwise from the first to the second.
    #[track_caller]
    pub fn tangent_points(self, from: impl Into<Point<T>>) -> Vec<Point<f64>> {
        let tangents = self.outer_tangents(Self::new(from, T::default()));
        tangents.into_iter().map(|(own, _)| own).collect()
    }

    /// The 0, 1 or 2 tangents with both circles on one side, as the points where they touch each.
    /// Seen from its own centre, the right one comes first. Circles about one centre have none.
    #[track_caller]
    pub fn outer_tangents(self, other: Self) -> Vec<(Point<f64>, Point<f64>)> {
        self.tangents_to(other, other.radius, self.gaps(other).1)
    }

    /// The same for those that pass between the circles. If these touch, the two points are one.
    #[track_caller]
    pub fn inner_tangents(self, other: Self) -> Vec<(Point<f64>, Point<f64>)> {
        self.tangents_to(other, T::default() - other.radius, self.gaps(other).0)
    }

    /// The other's radius is negative if it lies across the tangent, whose length has this square.
    fn tangents_to(self, other: Self, radius: T, square: f64) -> Vec<(Point<f64>, Point<f64>)> {
        let way = (other.centre - self.centre).to_real();
        let along = way * (self.radius - radius).as_real();
        let tangent = |length: f64| {
            let normal = (along + way.perpendicular() * length) / way.norm2();
            let own = self.centre.moved_by(normal * self.radius.as_real());
            (own, other.centre.moved_by(normal * radius.as_real()))
        };
        square_roots(square).filter(|_| !self.is_concentric(other)).map(tangent).collect()
    }
}
