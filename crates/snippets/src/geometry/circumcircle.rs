//! The circle through three points, and the least circle round any number of them.
//!
//! The centre is kept as a fraction, so with integers it is exact whether a point lies on the circle.
//!
//! - Known as: circumcentre, circumcenter, minimum enclosing circle, smallest circle, Welzl,
//!   in-circle test, MEC.
//! - Needs: integers within ±10⁹, or it panics, or any finite reals.
//! - Time: O(1), and an expected O(n) for `enclosing`.
//! - Proven on: yosupo-minimum-enclosing-circle.
//!
//! ```
//! use snippets::{Circle, Circumcircle, Location};
//!
//! let through = Circumcircle::new((0, 0), (6, 0), (0, 8)).unwrap();
//! assert_eq!(through.circle(), Circle::new((3.0, 4.0), 5.0));
//! assert_eq!(through.locate((6, 8)), Location::OnBorder);
//! assert_eq!(Circumcircle::enclosing(&[(0, 0), (1, 1), (4, 0)]).unwrap().circle().radius, 2.0);
//! ```

use super::circle::Circle;
use super::coordinate::{check_scale, sign_of, Coordinate, QUARTIC_LIMIT};
use super::point::{points_of, scale_of, turn, Point};
use super::polygon::Location;
use super::rng::Rng;
use std::fmt::{self, Debug};

/// A circle that is given by points on it.
#[derive(Clone, Copy)]
pub struct Circumcircle<T: Coordinate = i64> {
    /// A point on it.
    anchor: Point<T>,
    /// The diameter from the anchor, times the divisor.
    diameter: (T::Wide, T::Wide),
    /// It is positive.
    divisor: T::Wide,
    scale: f64,
}

impl<T: Coordinate> Circumcircle<T> {
    /// The circle through three points, unless they are collinear.
    #[track_caller]
    pub fn new(
        a: impl Into<Point<T>>,
        b: impl Into<Point<T>>,
        c: impl Into<Point<T>>,
    ) -> Option<Self> {
        let mut corners = [a.into(), b.into(), c.into()];
        let scale = checked_scale(&corners);
        match turn(corners[0], corners[1], corners[2]) {
            0 => return None,
            -1 => corners.reverse(),
            _ => {}
        }
        // Reals lose the fewest digits at the corner that faces the longest side.
        let facing = |at: usize| (corners[(at + 1) % 3] - corners[(at + 2) % 3]).wide_norm2();
        let widest = (1..3).fold(0, |best, at| if facing(at) > facing(best) { at } else { best });
        corners.rotate_left(widest);
        let (anchor, u, v) = (corners[0], corners[1] - corners[0], corners[2] - corners[0]);
        let x = u.wide_norm2() * v.y.widened() - v.wide_norm2() * u.y.widened();
        let y = v.wide_norm2() * u.x.widened() - u.wide_norm2() * v.x.widened();
        Some(Self { anchor, diameter: (x, y), divisor: u.wide_cross(v), scale })
    }

    /// The least circle through two points.
    #[track_caller]
    pub fn with_diameter(a: impl Into<Point<T>>, b: impl Into<Point<T>>) -> Self {
        let (anchor, opposite) = (a.into(), b.into());
        let scale = checked_scale(&[anchor, opposite]);
        let Point { x, y } = opposite - anchor;
        Self { anchor, diameter: (x.widened(), y.widened()), divisor: 1.into(), scale }
    }

    /// The least circle that holds all of some points, if there are any.
    #[track_caller]
    pub fn enclosing(points: &[impl Copy + Into<Point<T>>]) -> Option<Self> {
        let mut points = points_of(points);
        checked_scale(&points);
        // In a random order, few points lie outside the circle of those before them.
        Rng::new(1).shuffle(&mut points);
        let mut circle = Self::with_diameter(*points.first()?, points[0]);
        for (at, &point) in points.iter().enumerate() {
            if circle.locate(point) == Location::Outside {
                circle = Self::enclosing_through(point, &points[..at]);
            }
        }
        Some(circle)
    }

    /// The least circle through `a` that holds these points.
    fn enclosing_through(a: Point<T>, points: &[Point<T>]) -> Self {
        let mut circle = Self::with_diameter(a, a);
        for (at, &b) in points.iter().enumerate() {
            if circle.locate(b) != Location::Outside {
                continue;
            }
            circle = Self::with_diameter(a, b);
            for &c in &points[..at] {
                if circle.locate(c) == Location::Outside {
                    // Only reals can be collinear here, if two of them nearly coincide.
                    circle = Self::new(a, b, c).unwrap_or_else(|| Self::with_diameter(a, c));
                }
            }
        }
        circle
    }

    /// Where a point lies.
    #[inline]
    #[track_caller]
    pub fn locate(&self, point: impl Into<Point<T>>) -> Location {
        let point = point.into();
        let (scale, chord) = (self.scale.max(checked_scale(&[point])), point - self.anchor);
        let along = chord.x.widened() * self.diameter.0 + chord.y.widened() * self.diameter.1;
        let swing = self.scaled_diameter().extent() + chord.extent() * T::rounded(self.divisor);
        match sign_of::<T>(chord.wide_norm2() * self.divisor - along, scale * swing) {
            -1 => Location::Inside,
            0 => Location::OnBorder,
            _ => Location::Outside,
        }
    }

    /// Its centre and radius, rounded.
    pub fn circle(&self) -> Circle<f64> {
        let inwards = self.scaled_diameter() / (2.0 * T::rounded(self.divisor));
        Circle { centre: self.anchor.moved_by(inwards), radius: inwards.length() }
    }

    fn scaled_diameter(&self) -> Point<f64> {
        Point::new(T::rounded(self.diameter.0), T::rounded(self.diameter.1))
    }
}

#[inline]
#[track_caller]
fn checked_scale<T: Coordinate>(points: &[Point<T>]) -> f64 {
    check_scale::<T>(scale_of(points), QUARTIC_LIMIT);
    scale_of(points)
}

impl<T: Coordinate> Debug for Circumcircle<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.circle().fmt(formatter)
    }
}
