//! Projections and reflections, and the distances to lines and segments.
//!
//! - Known as: line distance, segment distance, foot of a perpendicular, mirror, closest point.
//! - Needs: what `point` does. A line is a pair of points that differ, or it panics. The results
//!   are real, and right to about 10⁻¹⁵ of the coordinates.
//! - Time: O(1).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{line_distance, projection, reflection, segment_distance, Point};
//!
//! let floor = ((0, 0), (1, 0));
//! assert_eq!(projection(floor, (4, 4)), Point::new(4.0, 0.0));
//! assert_eq!(reflection(floor, (4, 4)), Point::new(4.0, -4.0));
//! assert_eq!((line_distance(floor, (4, 4)), segment_distance(floor, (4, 4))), (4.0, 5.0));
//! ```

use super::coordinate::Coordinate;
use super::point::Point;
use super::segments::{ends_of, line_of, segments_meet, Segment};

/// The point of a line that is nearest to a given one.
#[track_caller]
pub fn projection<T: Coordinate, P: Into<Point<T>>>(
    line: (P, P),
    point: impl Into<Point<T>>,
) -> Point<f64> {
    let point = point.into();
    point.moved_by(step_to_line(line_of(line), point))
}

/// The image of a point in a mirror along a line.
#[track_caller]
pub fn reflection<T: Coordinate, P: Into<Point<T>>>(
    line: (P, P),
    point: impl Into<Point<T>>,
) -> Point<f64> {
    let point = point.into();
    point.moved_by(step_to_line(line_of(line), point) * 2.0)
}

/// The distance from a line to a point. `turn` tells on which side the point is.
#[track_caller]
pub fn line_distance<T: Coordinate, P: Into<Point<T>>>(
    line: (P, P),
    point: impl Into<Point<T>>,
) -> f64 {
    step_to_line(line_of(line), point.into()).length()
}

/// The point of a segment that is nearest to a given one.
#[track_caller]
pub fn nearest_on_segment<T: Coordinate, P: Into<Point<T>>>(
    segment: (P, P),
    point: impl Into<Point<T>>,
) -> Point<f64> {
    let ((a, b), point) = (ends_of(segment), point.into());
    match nearest_end((a, b), point) {
        Some(end) => end.to_real(),
        None => point.moved_by(step_to_line((a, b - a), point)),
    }
}

/// The distance from a segment to a point.
pub fn segment_distance<T: Coordinate, P: Into<Point<T>>>(
    segment: (P, P),
    point: impl Into<Point<T>>,
) -> f64 {
    let ((a, b), point) = (ends_of(segment), point.into());
    match nearest_end((a, b), point) {
        Some(end) => end.distance(point),
        None => step_to_line((a, b - a), point).length(),
    }
}

/// The distance between two segments, which is 0 if they meet.
#[track_caller]
pub fn distance_between<T: Coordinate, P: Into<Point<T>>, Q: Into<Point<T>>>(
    first: (P, P),
    second: (Q, Q),
) -> f64 {
    let (first, second) = (ends_of(first), ends_of(second));
    let to_ends = |from: Segment<T>, (a, b): Segment<T>| {
        segment_distance(from, a).min(segment_distance(from, b))
    };
    if segments_meet(first, second) {
        0.0
    } else {
        to_ends(first, second).min(to_ends(second, first))
    }
}

fn step_to_line<T: Coordinate>((start, way): (Point<T>, Point<T>), point: Point<T>) -> Point<f64> {
    let share = T::rounded(way.wide_cross(start - point)) / T::rounded(way.wide_norm2());
    way.perpendicular().to_real() * share
}

/// An end, unless the nearest point lies between the two.
fn nearest_end<T: Coordinate>((a, b): Segment<T>, point: Point<T>) -> Option<Point<T>> {
    let is_behind =
        |from: Point<T>, to: Point<T>| (to - from).wide_dot(point - from) <= T::Wide::default();
    is_behind(a, b).then_some(a).or(is_behind(b, a).then_some(b))
}
