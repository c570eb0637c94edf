//! The area that some polygons cover together.
//!
//! It adds up the parts of their sides that lie on the border of the union.
//!
//! - Known as: union of polygons, union of triangles, polygon intersection area.
//! - Needs: polygons whose own sides do not cross, in either direction. They may be flat, or share sides.
//! - Time: O(n² log n) for n corners in all. The error is about 10⁻¹⁵ of the width times the perimeter.
//! - Proven on: the random tests.
//!
//! ```
//! let (lower, upper) = (vec![(0, 0), (2, 0), (0, 2)], vec![(0, 0), (2, 0), (2, 2)]);
//! assert_eq!(snippets::polygon_union_area(&[lower, upper]), 3.0);
//! ```

use super::coordinate::Coordinate;
use super::point::{points_of, turn, Point};
use super::polygon::{sides_of, wide_doubled_area};
use super::segments::Segment;

/// What they cover, counted once. Two polygons share their areas' sum, less this.
pub fn polygon_union_area<T: Coordinate, P: Copy + Into<Point<T>>>(
    polygons: &[impl AsRef<[P]>],
) -> f64 {
    let mut polygons: Vec<_> = polygons.iter().map(|corners| points_of(corners.as_ref())).collect();
    for corners in &mut polygons {
        if wide_doubled_area(corners) < T::Wide::default() {
            corners.reverse();
        }
    }
    let Some(&origin) = polygons.iter().flatten().next() else { return 0.0 };
    let mut doubled = 0.0;
    for (a, b) in polygons.iter().flat_map(|corners| sides_of(corners)) {
        if !a.is_near(b) {
            doubled +=
                T::rounded((a - origin).wide_cross(b - a)) * share_on_border((a, b), &polygons);
        }
    }
    doubled.abs() / 2.0
}

/// At which share of the way a walk enters (1) or leaves (-1) a polygon. The walk keeps just to the
/// left (1) or the right (-1) of the line.
fn cover_changes<T: Coordinate>(
    (a, b): Segment<T>,
    corners: &[Point<T>],
    bank: i32,
) -> impl Iterator<Item = (f64, i32)> + '_ {
    let along =
        move |to: Point<T>| T::rounded((b - a).wide_dot(to - a)) / T::rounded((b - a).wide_norm2());
    let height = move |of: Point<T>| T::rounded((b - a).wide_cross(of - a)).abs();
    sides_of(corners).filter_map(move |(c, d)| {
        let (from, to) = (turn(a, b, c), turn(a, b, d));
        if (from == bank) == (to == bank) {
            return None;
        }
        let share = match (from, to) {
            (0, _) => along(c),
            (_, 0) => along(d),
            _ => (along(c) * height(d) + along(d) * height(c)) / (height(c) + height(d)),
        };
        Some((share.clamp(0.0, 1.0), (from - to).signum()))
    })
}

/// The share of a side that has polygons on just one bank. Sides that coincide split it among them.
fn share_on_border<T: Coordinate>(side: Segment<T>, polygons: &[Vec<Point<T>>]) -> f64 {
    let mut changes = vec![(1.0, 0, 0)];
    for corners in polygons {
        changes.extend(cover_changes(side, corners, 1).map(|(share, left)| (share, left, 0)));
        changes.extend(cover_changes(side, corners, -1).map(|(share, right)| (share, 0, right)));
    }
    changes.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let (mut border, mut last, mut left, mut right) = (0.0, 0.0, 0, 0);
    for (share, more_left, more_right) in changes {
        if (left == 0) != (right == 0) {
            border += (share - last) / f64::from(left + right);
        }
        (last, left, right) = (share, left + more_left, right + more_right);
    }
    border
}
