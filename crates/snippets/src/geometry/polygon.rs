//! A polygon's area, and whether it holds a point, exactly.
//!
//! - Known as: shoelace formula, point in polygon, ray casting.
//! - Needs: the corners in their order, and sides that do not cross. Clockwise corners make the area
//!   negative. Twice the area must fit an `i64`, or it panics.
//! - Time: O(n).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{doubled_area, locate, Location};
//!
//! let triangle = [(0, 0), (3, 0), (0, 3)];
//! assert_eq!(doubled_area(&triangle), 9);
//! assert_eq!(locate(&triangle, (1, 1)), Location::Inside);
//! assert_eq!(locate(&triangle, (1, 2)), Location::OnBorder);
//! ```

use super::point::{turn, Point};
use super::segments::on_segment;
use std::convert::TryFrom;

/// Where a point lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// Within the polygon, and on no side.
    Inside,
    /// On a side or a corner.
    OnBorder,
    /// Anywhere else.
    Outside,
}

fn sides<P: Copy + Into<Point>>(corners: &[P]) -> impl Iterator<Item = (Point, Point)> + '_ {
    let points = corners.iter().map(|&corner| corner.into());
    points.clone().zip(points.cycle().skip(1))
}

/// Twice the area, which is an integer. It is negative if the corners run clockwise.
#[track_caller]
pub fn doubled_area(corners: &[impl Copy + Into<Point>]) -> i64 {
    let area = sides(corners).fold(0, |sum: i128, (a, b)| sum.wrapping_add(a.wide_cross(b)));
    i64::try_from(area).expect("twice the area does not fit an i64")
}

/// Where a point lies. The polygon need not be convex.
pub fn locate(corners: &[impl Copy + Into<Point>], point: impl Into<Point>) -> Location {
    let point = point.into();
    if sides(corners).any(|side| on_segment(side, point)) {
        return Location::OnBorder;
    }
    // A side counts with its lower end and without its upper one, so a corner is crossed once.
    let passes_to_the_right = |&(a, b): &(Point, Point)| {
        let (low, high) = if a.y < b.y { (a, b) } else { (b, a) };
        (low.y..high.y).contains(&point.y) && turn(low, high, point) > 0
    };
    let crossings = sides(corners).filter(passes_to_the_right).count();
    if crossings % 2 == 1 {
        Location::Inside
    } else {
        Location::Outside
    }
}
