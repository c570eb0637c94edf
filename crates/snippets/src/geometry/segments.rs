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

/// Where the lines through two segments cross, rounded, unless they are parallel.
pub fn line_crossing<P: Into<Point>>(first: (P, P), second: (P, P)) -> Option<(f64, f64)> {
    let ((a, b), (c, d)) = (points(first), points(second));
    let (along, other) = (b - a, d - c);
    let area = along.wide_cross(other);
    let share = (c - a).wide_cross(other) as f64 / area as f64;
    (area != 0)
        .then_some((a.x as f64 + share * along.x as f64, a.y as f64 + share * along.y as f64))
}
