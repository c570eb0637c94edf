//! A polygon's area, perimeter and centroid, and whether it holds a point.
//!
//! - Known as: shoelace formula, point in polygon, ray casting, centre of mass, polygon centroid,
//!   polygon area.
//! - Needs: the corners in their order, and sides that do not cross. Clockwise corners make the area
//!   negative. With integers, twice the area must fit an `i64`, and `centroid` takes ±10¹¹.
//! - Time: O(n).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{centroid, doubled_area, locate, Location, Point};
//!
//! let triangle = [(0, 0), (3, 0), (0, 3)];
//! assert_eq!(doubled_area(&triangle), 9);
//! assert_eq!(locate(&triangle, (1, 1)), Location::Inside);
//! assert_eq!(locate(&triangle, (1, 2)), Location::OnBorder);
//! assert_eq!(centroid(&triangle), Some(Point::new(1.0, 1.0)));
//! ```

use super::coordinate::{check_scale, sign_of, Coordinate};
use super::point::{points_of, scale_of, Point};
use super::segments::{on_segment, Segment};

/// Where a point lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// Within the figure, and not on its border.
    Inside,
    /// On a side, a corner or a circle.
    OnBorder,
    /// Anywhere else.
    Outside,
}

/// Each corner with the next one, and the last with the first.
pub fn sides_of<T: Coordinate, P: Copy + Into<Point<T>>>(
    corners: &[P],
) -> impl Iterator<Item = (Point<T>, Point<T>)> + '_ {
    let next = move |at: usize| corners[if at + 1 < corners.len() { at + 1 } else { 0 }];
    (0..corners.len()).map(move |at| (corners[at].into(), next(at).into()))
}

/// Twice the area, which is an integer if the corners are. It is negative if they run clockwise.
#[track_caller]
pub fn doubled_area<T: Coordinate>(corners: &[impl Copy + Into<Point<T>>]) -> T {
    T::narrowed(wide_doubled_area(corners))
}

pub(super) fn wide_doubled_area<T: Coordinate>(corners: &[impl Copy + Into<Point<T>>]) -> T::Wide {
    // Measured from the origin, a small real polygon that lies far away would lose its digits.
    let triangle = |(a, b): Segment<T>| (a - corners[0].into()).wide_cross(b - a);
    sides_of(corners).fold(T::Wide::default(), |sum, side| sum + triangle(side))
}

/// The length of all sides.
pub fn perimeter<T: Coordinate>(corners: &[impl Copy + Into<Point<T>>]) -> f64 {
    sides_of(corners).fold(0.0, |sum, (a, b)| sum + a.distance(b))
}

/// The centre of mass, if it has any area.
#[track_caller]
pub fn centroid<T: Coordinate>(corners: &[impl Copy + Into<Point<T>>]) -> Option<Point<f64>> {
    let corners = points_of(corners);
    let (&first, scale) = (corners.first()?, scale_of(&corners));
    check_scale::<T>(scale, 1e11);
    let area = wide_doubled_area(&corners);
    if sign_of::<T>(area, scale * perimeter(&corners)) == 0 {
        return None;
    }
    let (mut x, mut y) = (T::Wide::default(), T::Wide::default());
    for (a, b) in sides_of(&corners) {
        let (weight, tripled) = ((a - first).wide_cross(b - a), (a - first) + (b - first));
        x = x + weight * tripled.x.widened();
        y = y + weight * tripled.y.widened();
    }
    Some(first.moved_by(Point::new(T::rounded(x), T::rounded(y)) / (3.0 * T::rounded(area))))
}

/// Where a point lies. The polygon need not be convex.
#[track_caller]
pub fn locate<T: Coordinate>(
    corners: &[impl Copy + Into<Point<T>>],
    point: impl Into<Point<T>>,
) -> Location {
    let point = point.into();
    let mut is_inside = false;
    for (a, b) in sides_of(corners) {
        if on_segment((a, b), point) {
            return Location::OnBorder;
        }
        // A side counts with its lower end and without its upper one, so a corner is crossed once.
        let (low, high) = if a.y < b.y { (a, b) } else { (b, a) };
        let is_level = (low.y..high.y).contains(&point.y);
        is_inside ^= is_level && (high - low).wide_cross(point - low) > T::Wide::default();
    }
    if is_inside {
        Location::Inside
    } else {
        Location::Outside
    }
}
