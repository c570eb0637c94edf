//! Whether segments meet, exactly, and where their lines do.
//!
//! - Known as: segment intersection, point on a segment.
//! - Needs: what `point` does. A segment is a pair of points, which may be equal, and holds both.
//! - Time: O(1).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{line_crossing, on_segment, segments_meet};
//!
//! let (rising, falling) = (((0, 0), (2, 2)), ((0, 1), (1, 0)));
//! assert!(segments_meet(rising, falling) && on_segment(rising, (1, 1)));
//! assert_eq!(line_crossing(rising, falling), Some((0.5, 0.5)));
//! ```

use super::point::{turn, Point};

fn points<P: Into<Point>>((a, b): (P, P)) -> (Point, Point) {
    (a.into(), b.into())
}

/// Whether a point lies on a segment.
pub fn on_segment<P: Into<Point>>(segment: (P, P), point: impl Into<Point>) -> bool {
    let ((a, b), point) = (points(segment), point.into());
    turn(a, b, point) == 0 && (a.min(b)..=a.max(b)).contains(&point)
}

/// Whether two segments share a point.
pub fn segments_meet<P: Into<Point>>(first: (P, P), second: (P, P)) -> bool {
    let (first, second) = (points(first), points(second));
    let separates =
        |(a, b): (Point, Point), (c, d): (Point, Point)| turn(a, b, c) * turn(a, b, d) < 0;
    let holds_an_end = |segment: (Point, Point), (a, b): (Point, Point)| {
        on_segment(segment, a) || on_segment(segment, b)
    };
    let cross = separates(first, second) && separates(second, first);
    cross || holds_an_end(first, second) || holds_an_end(second, first)
}

/// Where the lines through two segments cross, unless they are parallel. Only the last division
/// rounds. Coordinates beyond ±10¹² may panic.
#[track_caller]
pub fn line_crossing<P: Into<Point>>(first: (P, P), second: (P, P)) -> Option<(f64, f64)> {
    let ((a, b), (c, d)) = (points(first), points(second));
    // The crossing lies `part / whole` of the way from a to b.
    let (part, whole) = ((c - a).wide_cross(d - c), (b - a).wide_cross(d - c));
    if whole == 0 {
        return None;
    }
    let coordinate = |from: i64, to: i64| {
        let (start, way) = (whole.checked_mul(from.into())?, part.checked_mul((to - from).into())?);
        // Adding zero turns -0 into 0.
        Some(start.checked_add(way)? as f64 / whole as f64 + 0.0)
    };
    let crossing = coordinate(a.x, b.x).zip(coordinate(a.y, b.y));
    assert!(crossing.is_some(), "the coordinates are too large for a crossing");
    crossing
}
