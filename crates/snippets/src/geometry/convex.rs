//! A convex polygon that answers questions in O(log n): about a point, a direction or a line.
//!
//! - Known as: point in convex polygon, extreme point, tangents to a hull, line hull intersection.
//! - Needs: what `point` does, and for `chord`, integers within ±10¹². It may have 0, 1 or 2 corners.
//! - Time: O(n log n) to build, and O(log n) a question.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{Hull, Location, Point};
//!
//! let square: Hull = Hull::new(&[(0, 0), (4, 0), (4, 4), (0, 4), (1, 2)]);
//! assert_eq!(square.locate((4, 1)), Location::OnBorder);
//! assert_eq!(square.extreme((1, 1)).map(|at| square.corners()[at]), Some(Point::new(4, 4)));
//! assert_eq!(square.tangents((9, 1)), Some((1, 2)));
//! assert_eq!(square.chord(((0, 3), (2, 4))), Some(((0.0, 3.0).into(), (2.0, 4.0).into())));
//! ```

use super::bisect::first_true;
use super::coordinate::{order_of, Coordinate};
use super::hull::convex_hull;
use super::point::{turn, Point};
use super::polygon::Location;
use super::segments::{crossing_of, ends_of, line_of, on_segment, Segment};
use std::cmp::Ordering;

/// The convex hull of some points. Side k runs from corner k to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Hull<T: Coordinate = i64> {
    corners: Vec<Point<T>>,
}

impl<T: Coordinate> Hull<T> {
    /// From any points, in any order.
    pub fn new(points: &[impl Copy + Into<Point<T>>]) -> Self {
        Self { corners: convex_hull(points) }
    }

    /// The corners, counter-clockwise from the least.
    pub fn corners(&self) -> &[Point<T>] {
        &self.corners
    }

    /// Where a point lies.
    pub fn locate(&self, point: impl Into<Point<T>>) -> Location {
        let point = point.into();
        let Some(sides) = self.sides_around(point) else { return Location::Outside };
        let sides = sides.map(|at| self.side(at));
        if sides.iter().any(|&side| on_segment(side, point)) {
            Location::OnBorder
        } else if sides.iter().all(|&(a, b)| turn(a, b, point) > 0) {
            Location::Inside
        } else {
            Location::Outside
        }
    }

    /// The index of the corner that lies farthest in a direction. Of two, it is where their side starts.
    pub fn extreme(&self, direction: impl Into<Point<T>>) -> Option<usize> {
        let along = direction.into().perpendicular();
        let has_turned = |at: usize| by_side_angle(self.side_vector(at), along).is_ge();
        let count = self.corners.len();
        (count > 0).then(|| first_true(0..count, has_turned).unwrap_or(0))
    }

    /// The indices of the first and the last corner that a point outside can see, counter-clockwise.
    pub fn tangents(&self, point: impl Into<Point<T>>) -> Option<(usize, usize)> {
        let point = point.into();
        let sides = self.sides_around(point).filter(|_| self.locate(point) == Location::Outside)?;
        let is_seen = |at: usize| turn(self.corner(at), self.corner(at + 1), point) < 0;
        let Some(&seen) = sides.iter().find(|&&at| is_seen(at)) else {
            // The hull is a point, or a segment in line with this one.
            return self.extreme(point - self.corners[0]).map(|nearest| (nearest, nearest));
        };
        let opposite = self.extreme(self.side_vector(seen).perpendicular())?;
        let hidden = if is_seen(opposite) { opposite + self.corners.len() - 1 } else { opposite };
        let first = self.first_between(hidden, seen, is_seen);
        Some((first, self.first_between(seen, hidden, |at| !is_seen(at))))
    }

    /// The first and the last point that a line shares with it, in the direction of the line.
    #[track_caller]
    pub fn chord<P: Into<Point<T>>>(&self, line: (P, P)) -> Option<(Point<f64>, Point<f64>)> {
        let line = ends_of(line);
        let bank = |at: usize| turn(line.0, line.1, self.corner(at));
        let mut shared: Vec<Point<f64>> = Vec::new();
        for past in self.corners_past(line)? {
            let before = past + self.corners.len() - 1;
            if bank(before) * bank(past) < 0 {
                shared.push(crossing_of(self.side(before), line));
            }
            // If a side lies along the line, either of its corners may be the one that was found.
            let on_the_line = (before..before + 3).filter(|&at| bank(at) == 0);
            shared.extend(on_the_line.map(|at| self.corner(at).to_real()));
        }
        let way = (line.1 - line.0).to_real();
        shared.sort_by(|a, b| order_of(way.dot(*a - *b), 0.0));
        Some((*shared.first()?, *shared.last()?))
    }

    /// The indices of the sides by which a line enters and leaves, if it has corners on both banks.
    #[track_caller]
    pub fn crossed_sides<P: Into<Point<T>>>(&self, line: (P, P)) -> Option<(usize, usize)> {
        let (from, to) = ends_of(line);
        let count = self.corners.len();
        let [entry, exit] = self.corners_past((from, to))?.map(|past| (past + count - 1) % count);
        let is_cut =
            turn(from, to, self.corner(entry)) > 0 && turn(from, to, self.corner(exit)) < 0;
        is_cut.then_some((entry, exit))
    }

    /// On the way from the far left to the far right, and back, the first corners on or past a line.
    #[track_caller]
    fn corners_past(&self, (from, to): Segment<T>) -> Option<[usize; 2]> {
        let left = line_of((from, to)).1.perpendicular();
        let (leftmost, rightmost) = (self.extreme(left)?, self.extreme(-left)?);
        let bank = |at: usize| turn(from, to, self.corner(at));
        let entry = self.first_between(leftmost, rightmost, |at| bank(at) <= 0);
        Some([entry, self.first_between(rightmost, leftmost, |at| bank(at) >= 0)])
    }

    /// The two sides at the first corner, and the one that a ray from there through the point meets.
    fn sides_around(&self, point: Point<T>) -> Option<[usize; 3]> {
        let (&first, last) = (self.corners.first()?, self.corners.len().checked_sub(1)?);
        let has_passed = |at: usize| {
            (self.corner(at + 1) - first).wide_cross(point - first) < T::Wide::default()
        };
        Some([0, last, first_true(1..last, has_passed).unwrap_or(last.saturating_sub(1))])
    }

    /// The first index that passes a test, counter-clockwise from one to another, or else that other.
    fn first_between(&self, from: usize, to: usize, holds: impl Fn(usize) -> bool) -> usize {
        let count = self.corners.len();
        let end = from + (to + 2 * count - from) % count;
        first_true(from..end, holds).unwrap_or(end) % count
    }

    /// The index may go round.
    pub(super) fn corner(&self, at: usize) -> Point<T> {
        self.corners[at % self.corners.len()]
    }

    fn side(&self, at: usize) -> Segment<T> {
        (self.corner(at), self.corner(at + 1))
    }

    pub(super) fn side_vector(&self, at: usize) -> Point<T> {
        self.corner(at + 1) - self.corner(at)
    }
}

/// The order of a hull's sides: counter-clockwise, so that one straight down comes last.
pub(super) fn by_side_angle<T: Coordinate>(a: Point<T>, b: Point<T>) -> Ordering {
    let is_upper = |side: Point<T>| side < Point::default();
    is_upper(a).cmp(&is_upper(b)).then_with(|| order_of(b.wide_cross(a), T::Wide::default()))
}
