//! The convex hull of some points.
//!
//! - Known as: Andrew's monotone chain, Graham scan.
//! - Needs: what `point` does. Points may be equal or collinear.
//! - Time: O(n log n).
//! - Proven on: yosupo-static-convex-hull.
//!
//! ```
//! let corners = snippets::convex_hull(&[(2, 0), (0, 2), (1, 1), (0, 0), (0, 0)]);
//! assert_eq!(corners, [(0, 0), (2, 0), (0, 2)].map(snippets::Point::from));
//! ```

use super::point::{turn, Point};

/// The corners, counter-clockwise from the least. A point within a side is none.
pub fn convex_hull(points: &[impl Copy + Into<Point>]) -> Vec<Point> {
    let mut points: Vec<Point> = points.iter().map(|&point| point.into()).collect();
    points.sort_unstable();
    points.dedup();
    if points.len() <= 1 {
        return points;
    }
    let mut corners = left_turns(points.iter().copied());
    corners.extend(left_turns(points.iter().rev().copied()));
    corners
}

/// One half of the hull, without its last corner, which starts the other half.
fn left_turns(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut chain: Vec<Point> = Vec::new();
    for point in points {
        while matches!(chain[..], [.., before, last] if turn(before, last, point) <= 0) {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}
