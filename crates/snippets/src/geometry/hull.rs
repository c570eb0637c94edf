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

use super::coordinate::{order_of, Coordinate};
use super::point::{points_of, Point};
use super::segments::on_segment;
use super::thinning::thinned;

/// The corners, counter-clockwise from the least. A point within a side is none.
pub fn convex_hull<T: Coordinate>(points: &[impl Copy + Into<Point<T>>]) -> Vec<Point<T>> {
    let mut points = points_of(points);
    points.sort_unstable_by(|a, b| order_of(a, b));
    points.dedup();
    if points.len() <= 1 {
        return points;
    }
    let mut corners = left_turns(points.iter().copied());
    corners.extend(left_turns(points.iter().rev().copied()));
    if T::IS_EXACT {
        corners
    } else {
        without_flat_corners(corners)
    }
}

/// One half of the hull, without its last corner, which starts the other half.
fn left_turns<T: Coordinate>(points: impl Iterator<Item = Point<T>>) -> Vec<Point<T>> {
    let mut chain: Vec<Point<T>> = Vec::new();
    for point in points {
        let hides = |a: Point<T>, b: Point<T>| (b - a).wide_cross(point - a) <= T::Wide::default();
        while matches!(chain[..], [.., before, last] if hides(before, last)) {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}

/// The tolerance comes last, since rounding may sort the points of an upright side in any order.
fn without_flat_corners<T: Coordinate>(corners: Vec<Point<T>>) -> Vec<Point<T>> {
    // All that a side replaces must lie on it, or a fine arc would go a corner at a time.
    let is_flat = |before: usize, _, after: usize| {
        let between = (before + 1..).map(|at| at % corners.len()).take_while(|&at| at != after);
        between.map(|at| corners[at]).all(|it| on_segment((corners[before], corners[after]), it))
    };
    let kept = thinned((0..corners.len()).collect(), is_flat);
    let mut corners: Vec<Point<T>> = kept.into_iter().map(|at| corners[at]).collect();
    corners.dedup_by(|a, b| a.is_near(*b));
    let least = (0..corners.len()).min_by(|&a, &b| order_of(corners[a], corners[b]));
    corners.rotate_left(least.unwrap_or(0));
    corners
}
