//! The convex region that lies on the left of all of some lines.
//!
//! - Known as: half-plane intersection, HPI, kernel of a polygon, linear programming in the plane.
//! - Needs: lines through two points that differ, and integers within ±10⁹, or it panics. With
//!   integers, only the corners round.
//! - Time: O(n log n).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{doubled_area, half_plane_intersection};
//!
//! let lines = [((0, 0), (1, 0)), ((0, 1), (0, 0)), ((3, 0), (0, 3))];
//! assert_eq!(half_plane_intersection(&lines).map(|corners| doubled_area(&corners)), Some(9.0));
//! assert_eq!(half_plane_intersection(&lines[..2]), None);
//! ```

use super::angle::by_angle;
use super::coordinate::{check_scale, sign_of, Coordinate, QUARTIC_LIMIT};
use super::point::{scale_of, turn, Point};
use super::segments::{bend, crossing_of, ends_of, line_of, Segment};
use super::thinning::thinned;

/// Its corners, counter-clockwise, or `None` if it has no bounds. A half-plane holds its line, so
/// the region may have two corners, one or none.
#[track_caller]
pub fn half_plane_intersection<T: Coordinate, P: Copy + Into<Point<T>>>(
    lines: &[(P, P)],
) -> Option<Vec<Point<f64>>> {
    let lines = tightest_by_angle(lines);
    if lines.len() < 2 {
        return None;
    }
    let with_next = |at: usize| (lines[at], lines[(at + 1) % lines.len()]);
    if let Some((a, b)) = (0..lines.len()).map(with_next).find(|&(a, b)| bend(a, b) <= 0) {
        // For half a turn or more, no line bounds it. Only two opposite lines can still make it empty.
        let is_empty = bend(a, b) == 0 && turn(a.0, a.1, b.0) < 0;
        return is_empty.then(Vec::new);
    }
    let lines = thinned(lines, |a, b, c| bend(a, c) > 0 && side_length_sign(a, b, c) <= 0);
    let mut corners = Vec::new();
    for at in 0..lines.len() {
        let [before, line, after] = [0, 1, 2].map(|step| lines[(at + step) % lines.len()]);
        match side_length_sign(before, line, after) {
            -1 => return Some(Vec::new()),
            0 => {}
            _ => corners.push(crossing_of(before, line)),
        }
    }
    if corners.is_empty() {
        corners.push(crossing_of(lines[0], lines[1]));
    }
    Some(corners)
}

/// The lines in the order of their angles. Of those with one direction, only the leftmost stays.
#[track_caller]
fn tightest_by_angle<T: Coordinate, P: Copy + Into<Point<T>>>(given: &[(P, P)]) -> Vec<Segment<T>> {
    let mut lines: Vec<Segment<T>> = given.iter().map(|&line| ends_of(line)).collect();
    for &(from, to) in &lines {
        check_scale::<T>(scale_of(&[from, to]), QUARTIC_LIMIT);
        line_of((from, to)); // It refuses two equal points.
    }
    lines.sort_unstable_by(|a, b| by_angle(&way(*a), &way(*b)));
    let mut kept: Vec<Segment<T>> = Vec::new();
    for mut line in lines {
        while let Some(tighter) = kept.last().and_then(|&last| tighter_of(last, line)) {
            line = tighter;
            kept.pop();
        }
        kept.push(line);
    }
    // Rounding may have put real lines along the x axis at both ends.
    while kept.len() > 1 {
        let tighter_with = |at: usize| Some((at, tighter_of(kept[0], kept[at])?));
        let Some((at, tighter)) = tighter_with(kept.len() - 1).or(tighter_with(1)) else { break };
        kept[0] = tighter;
        kept.remove(at);
    }
    kept
}

/// The one that lies more to the left, if the two have one direction.
fn tighter_of<T: Coordinate>(a: Segment<T>, b: Segment<T>) -> Option<Segment<T>> {
    let is_alike = bend(a, b) == 0 && way(a).wide_dot(way(b)) > T::Wide::default();
    is_alike.then(|| if turn(a.0, a.1, b.0) > 0 { b } else { a })
}

fn way<T: Coordinate>((from, to): Segment<T>) -> Point<T> {
    to - from
}

/// The sign of the way along a line from its crossing with the one before to that with the one after.
fn side_length_sign<T: Coordinate>(before: Segment<T>, line: Segment<T>, after: Segment<T>) -> i32 {
    // The two crossings lie at `start / into` and `end / out`, and both divisors are positive.
    let (into, out) = (way(before).wide_cross(way(line)), way(line).wide_cross(way(after)));
    let start = way(before).wide_cross(before.0 - line.0);
    let end = (after.0 - line.0).wide_cross(way(after));
    let scale = scale_of(&[before.0, before.1, line.0, line.1, after.0, after.1]);
    let swing = T::rounded(into) * way(after).extent() + T::rounded(out) * way(before).extent();
    sign_of::<T>(end * into - start * out, scale * swing)
}
