//! Circles, and where they meet points, lines, segments and each other.
//!
//! With integers, the number of crossings is exact. The crossings themselves are real.
//!
//! - Known as: circle intersection, circle line intersection, disc.
//! - Needs: integer coordinates within ±10⁹, and a radius from 0 to 3·10⁹, or any finite reals.
//! - Time: O(1).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{Circle, Contact, Location, Point};
//!
//! let (left, right): (Circle, Circle) = (Circle::new((0, 0), 5), Circle::new((6, 0), 5));
//! assert_eq!((left.locate((3, 4)), left.contact(right)), (Location::OnBorder, Contact::Cross));
//! assert_eq!(left.crossings(right), [Point::new(3.0, -4.0), Point::new(3.0, 4.0)]);
//! assert_eq!(left.line_crossings(((0, 5), (1, 5))), [Point::new(0.0, 5.0)]);
//! ```

use super::coordinate::{check_scale, cleaned, sign_of, Coordinate, QUARTIC_LIMIT};
use super::point::{dot_sign, scale_of, swing_about, Point};
use super::polygon::Location;
use super::segments::{ends_of, line_of};
use std::iter::FromIterator;

/// A circle with exact `i64` or real `f64` numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle<T: Coordinate = i64> {
    /// Its middle.
    pub centre: Point<T>,
    /// It may be 0.
    pub radius: T,
}

/// How two circles lie to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// Each lies wholly outside the other.
    Apart,
    /// They share one point, and no area.
    TouchOutside,
    /// They share two points.
    Cross,
    /// One lies within the other, and they share one point.
    TouchInside,
    /// One lies wholly within the other.
    Nested,
    /// They are one circle.
    Same,
}

impl<T: Coordinate> Circle<T> {
    /// The circle of this radius about a centre.
    #[track_caller]
    pub fn new(centre: impl Into<Point<T>>, radius: T) -> Self {
        let circle = Self { centre: centre.into(), radius };
        circle.scale_with(&[]); // It checks the limits.
        circle
    }

    /// The same circle with real numbers.
    pub fn to_real(self) -> Circle<f64> {
        Circle { centre: self.centre.to_real(), radius: self.radius.as_real() }
    }

    /// Where a point lies.
    #[track_caller]
    pub fn locate(self, point: impl Into<Point<T>>) -> Location {
        let point = point.into();
        match excess(point - self.centre, self.radius, self.scale_with(&[point])).0 {
            -1 => Location::Inside,
            0 => Location::OnBorder,
            _ => Location::Outside,
        }
    }

    /// How it lies to another circle.
    #[inline]
    #[track_caller]
    pub fn contact(self, other: Self) -> Contact {
        let scale = self.scale_beside(other);
        let side = |length: T| excess(other.centre - self.centre, length, scale).0;
        match side(self.radius + other.radius) {
            1 => Contact::Apart,
            outer => match (outer, side(self.radius - other.radius)) {
                (_, 0) if self.is_concentric(other) => Contact::Same,
                (0, _) => Contact::TouchOutside,
                (_, 1) => Contact::Cross,
                (_, 0) => Contact::TouchInside,
                _ => Contact::Nested,
            },
        }
    }

    /// The 0, 1 or 2 points that it shares with another circle. The arc within the other runs
    /// counter-clockwise from the first to the second. A circle has no crossings with itself.
    #[track_caller]
    pub fn crossings(self, other: Self) -> Vec<Point<f64>> {
        let (outer, inner) = self.gaps(other);
        if outer > 0.0 || inner < 0.0 || self.is_concentric(other) {
            return Vec::new();
        }
        let way = (other.centre - self.centre).to_real();
        let (along, divisor) = (way * self.chord_offset(other), 2.0 * way.norm2());
        let crossing = |across: f64| (along + way.perpendicular() * across) / divisor;
        square_roots(-outer * inner).map(|root| self.centre.moved_by(crossing(root))).collect()
    }

    /// The 0, 1 or 2 points that it shares with a line, in the direction of the line.
    #[track_caller]
    pub fn line_crossings<P: Into<Point<T>>>(self, line: (P, P)) -> Vec<Point<f64>> {
        let (start, way) = line_of(line);
        let shares = self.shares_of_crossings(start, way);
        shares.map(|share| start.moved_by(way.to_real() * share)).collect()
    }

    /// The same for a segment.
    #[track_caller]
    pub fn segment_crossings<P: Into<Point<T>>>(self, segment: (P, P)) -> Vec<Point<f64>> {
        let (a, b) = ends_of(segment);
        let (at_a, at_b) = (self.locate(a), self.locate(b));
        if a.is_near(b) {
            return Vec::from_iter((at_a == Location::OnBorder).then(|| a.to_real()));
        }
        // Whether the segment, seen from this end, has yet to pass the middle of the chord.
        let nears = |from: Point<T>, to: Point<T>| dot_sign(from, to, self.centre) >= 0;
        let (a_nears, b_nears) = (nears(a, b), nears(b, a));
        let enters = at_a != Location::Inside && a_nears && (at_b != Location::Outside || b_nears);
        let leaves = at_b != Location::Inside && b_nears && (at_a != Location::Outside || a_nears);
        let crossings = self.line_crossings((a, b)).into_iter().zip([enters, leaves]);
        crossings.filter(|&(_, is_reached)| is_reached).map(|(point, _)| point).collect()
    }

    /// Each t, ascending, for which `start + way * t` lies on the circle.
    #[track_caller]
    pub(super) fn shares_of_crossings(
        self,
        start: Point<T>,
        way: Point<T>,
    ) -> impl Iterator<Item = f64> {
        let (scale, inwards) = (self.scale_with(&[start, start + way]), self.centre - start);
        let (radius, height) = (self.radius.widened(), way.wide_cross(inwards));
        let room = radius * radius * way.wide_norm2() - height * height;
        let swing = swing_about((start, start + way), self.centre) + scale * way.extent();
        let swing = swing * (way.extent() * self.radius.as_real() + T::rounded(height).abs());
        let room = if sign_of::<T>(room, swing) == 0 { 0.0 } else { T::rounded(room) };
        let (middle, divisor) = (T::rounded(way.wide_dot(inwards)), T::rounded(way.wide_norm2()));
        square_roots(room).map(move |root| cleaned(middle + root, middle.abs()) / divisor)
    }

    /// How far the square of the centres' distance exceeds those of the radii's sum and difference.
    #[track_caller]
    pub(super) fn gaps(self, other: Self) -> (f64, f64) {
        let scale = self.scale_beside(other);
        let gap = |length: T| match excess(other.centre - self.centre, length, scale) {
            (0, _) => 0.0,
            (_, excess) => T::rounded(excess),
        };
        (gap(self.radius + other.radius), gap(self.radius - other.radius))
    }

    /// The distance from its centre to the chord that both share, times twice that to the other centre.
    pub(super) fn chord_offset(self, other: Self) -> f64 {
        let (sum, difference) = (self.radius + other.radius, self.radius - other.radius);
        T::rounded((other.centre - self.centre).wide_norm2() + sum.widened() * difference.widened())
    }

    pub(super) fn is_concentric(self, other: Self) -> bool {
        excess(other.centre - self.centre, T::default(), self.scale_beside(other)).0 == 0
    }

    #[inline]
    #[track_caller]
    fn scale_beside(self, other: Self) -> f64 {
        self.scale_with(&[]).max(other.scale_with(&[]))
    }

    /// The scale of a test of it and these points, once all are found to be within the limits.
    #[inline]
    #[track_caller]
    fn scale_with(self, points: &[Point<T>]) -> f64 {
        let (radius, scale) = (self.radius.as_real(), scale_of(points).max(self.centre.extent()));
        assert!(radius >= 0.0 && radius.is_finite(), "{:?} is no radius", self.radius);
        check_scale::<T>(scale, QUARTIC_LIMIT);
        check_scale::<T>(radius, 3.5e9);
        scale.max(radius)
    }
}

/// The square of a vector's length less that of a given one, after its sign by the rule.
#[inline]
#[track_caller]
fn excess<T: Coordinate>(vector: Point<T>, length: T, scale: f64) -> (i32, T::Wide) {
    let excess = vector.wide_norm2() - length.widened() * length.widened();
    (sign_of::<T>(excess, scale * (vector.extent() + length.as_real().abs())), excess)
}

/// The 0, 1 or 2 numbers with this square, ascending.
pub(super) fn square_roots(square: f64) -> impl Iterator<Item = f64> {
    let count = usize::from(square >= 0.0) + usize::from(square > 0.0);
    IntoIterator::into_iter([-square.sqrt(), square.sqrt()]).take(count)
}
