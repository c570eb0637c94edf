//! Orders vectors by their angle, exactly.
//!
//! - Known as: polar sort, argument sort, angular sweep.
//! - Needs: what `point` does.
//! - Time: O(1) a comparison.
//! - Proven on: the random tests.
//!
//! ```
//! let mut vectors = [(0, -1), (-1, 0), (1, 1), (2, 0)];
//! vectors.sort_by(snippets::by_angle);
//! assert_eq!(vectors, [(2, 0), (1, 1), (-1, 0), (0, -1)]);
//! ```

use super::point::Point;
use std::cmp::Ordering;

/// Counter-clockwise from the positive x axis, after the zero vector. Those with one direction
/// are equal.
pub fn by_angle<P: Copy + Into<Point>>(a: &P, b: &P) -> Ordering {
    let (a, b): (Point, Point) = ((*a).into(), (*b).into());
    half(a).cmp(&half(b)).then_with(|| b.wide_cross(a).cmp(&0))
}

/// Within a half, no two vectors are opposite, so the cross product orders them.
fn half(vector: Point) -> u8 {
    match (vector.y, vector.x).cmp(&(0, 0)) {
        Ordering::Equal => 0,
        Ordering::Greater => 1,
        Ordering::Less => 2,
    }
}
