//! The part of a polygon on the left of a line.
//!
//! - Known as: convex cut, polygon clipping, Sutherland–Hodgman.
//! - Needs: the corners in their order, integers within ±10¹², and a line through two points that
//!   differ. If the polygon falls into pieces, sides along the line join them, and add no area.
//! - Time: O(n).
//! - Proven on: the random tests.
//!
//! ```
//! let left = snippets::cut_polygon(&[(0, 0), (4, 0), (0, 4)], ((1, 0), (1, 1)));
//! assert_eq!(snippets::doubled_area(&left), 7.0);
//! ```

use super::coordinate::Coordinate;
use super::point::{turn, Point};
use super::polygon::sides_of;
use super::segments::{crossing_of, ends_of, line_of};

/// Its corners, in the same direction. What lies on the line stays, so there may be just one or two.
#[track_caller]
pub fn cut_polygon<T: Coordinate, P: Into<Point<T>>>(
    corners: &[impl Copy + Into<Point<T>>],
    line: (P, P),
) -> Vec<Point<f64>> {
    let (from, to) = ends_of(line);
    line_of((from, to)); // It refuses two equal points.
    let mut kept = Vec::new();
    for (a, b) in sides_of(corners) {
        let side = turn(from, to, a);
        if side >= 0 {
            kept.push(a.to_real());
        }
        if side * turn(from, to, b) < 0 {
            kept.push(crossing_of((a, b), (from, to)));
        }
    }
    kept
}
