//! Whether segments meet, and where they or their lines do.
//!
//! - Known as: segment intersection, line intersection, point on a segment, line, parallel lines.
//! - Needs: what `point` does, and for a crossing, integers within ±10¹². A segment is a pair of
//!   points, which may be equal, and holds both.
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

use super::coordinate::{check_scale, cleaned, sign_of, Coordinate};
use super::point::{dot_sign, scale_of, turn, Point};

pub(super) type Segment<T> = (Point<T>, Point<T>);

pub(super) fn ends_of<T: Coordinate, P: Into<Point<T>>>((a, b): (P, P)) -> Segment<T> {
    (a.into(), b.into())
}

/// The first point of a line, and the vector from there to the second.
#[track_caller]
pub(super) fn line_of<T: Coordinate, P: Into<Point<T>>>(line: (P, P)) -> (Point<T>, Point<T>) {
    let (a, b) = ends_of(line);
    assert!(!a.is_near(b), "a line needs two points that differ");
    (a, b - a)
}

/// Whether a point lies on a segment.
#[track_caller]
pub fn on_segment<T: Coordinate, P: Into<Point<T>>>(
    segment: (P, P),
    point: impl Into<Point<T>>,
) -> bool {
    let ((a, b), point) = (ends_of(segment), point.into());
    let is_between = || dot_sign(a, b, point) >= 0 && dot_sign(b, a, point) >= 0;
    turn(a, b, point) == 0 && if a.is_near(b) { a.is_near(point) } else { is_between() }
}

/// Whether two segments share a point.
#[track_caller]
pub fn segments_meet<T: Coordinate, P: Into<Point<T>>, Q: Into<Point<T>>>(
    first: (P, P),
    second: (Q, Q),
) -> bool {
    let (first, second) = (ends_of(first), ends_of(second));
    cross_inside(first, second) || shared_ends(first, second).next().is_some()
}

/// What two segments share, as a segment with the lesser end first. Its ends are equal if it is a point.
#[track_caller]
pub fn segments_overlap<T: Coordinate, P: Into<Point<T>>, Q: Into<Point<T>>>(
    first: (P, P),
    second: (Q, Q),
) -> Option<(Point<f64>, Point<f64>)> {
    let (first, second) = (ends_of(first), ends_of(second));
    if cross_inside(first, second) {
        let crossing = crossing_of(first, second);
        return Some((crossing, crossing));
    }
    let one = shared_ends(first, second).next()?;
    let other = shared_ends(first, second).find(|end| !end.is_near(one)).unwrap_or(one);
    let (lesser, greater) = if one < other { (one, other) } else { (other, one) };
    Some((lesser.to_real(), greater.to_real()))
}

/// Where the lines through two segments cross, unless they are parallel. `Point::from` takes the pair.
/// With integers, a whole coordinate is exact, and any other is off by at most its last digit.
#[track_caller]
pub fn line_crossing<T: Coordinate, P: Into<Point<T>>, Q: Into<Point<T>>>(
    first: (P, P),
    second: (Q, Q),
) -> Option<(f64, f64)> {
    let (first, second) = (ends_of(first), ends_of(second));
    if bend(first, second) == 0 {
        return None;
    }
    let Point { x, y } = crossing_of(first, second);
    Some((x, y))
}

/// 1 if the second line heads to the left of the first, -1 if to the right, and 0 if they are parallel.
#[track_caller]
pub(super) fn bend<T: Coordinate>((a, b): Segment<T>, (c, d): Segment<T>) -> i32 {
    let swing = scale_of(&[a, b]) * (d - c).extent() + scale_of(&[c, d]) * (b - a).extent();
    sign_of::<T>((b - a).wide_cross(d - c), swing)
}

/// Where two lines cross that are known to.
#[track_caller]
pub(super) fn crossing_of<T: Coordinate>(first: Segment<T>, second: Segment<T>) -> Point<f64> {
    // Measured along the line of the smaller scale, a real crossing counts as lying on both.
    let scale = |(a, b): Segment<T>| scale_of(&[a, b]);
    let (near, far) = if scale(first) <= scale(second) { (first, second) } else { (second, first) };
    let ([x, y], divisor) = crossing_times_divisor(near, far);
    let noise = if T::IS_EXACT { 0.0 } else { scale(near) };
    Point::new(cleaned(T::ratio(x, divisor), noise), cleaned(T::ratio(y, divisor), noise))
}

/// The crossing's coordinates times a divisor, and that divisor. It is 0 if the lines are parallel.
#[track_caller]
pub(super) fn crossing_times_divisor<T: Coordinate>(
    (a, b): Segment<T>,
    (c, d): Segment<T>,
) -> ([T::Wide; 2], T::Wide) {
    check_scale::<T>(scale_of(&[a, b, c, d]), 1e12);
    // The crossing lies `part / whole` of the way from a to b.
    let (part, whole) = ((c - a).wide_cross(d - c), (b - a).wide_cross(d - c));
    let coordinate = |from: T, to: T| whole * from.widened() + part * (to - from).widened();
    ([coordinate(a.x, b.x), coordinate(a.y, b.y)], whole)
}

/// Whether they cross at a point that is an end of neither.
#[track_caller]
fn cross_inside<T: Coordinate>((a, b): Segment<T>, (c, d): Segment<T>) -> bool {
    turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0
}

/// The ends of each that lie on the other.
fn shared_ends<T: Coordinate>(
    first: Segment<T>,
    second: Segment<T>,
) -> impl Iterator<Item = Point<T>> {
    let ends = [(first.0, second), (first.1, second), (second.0, first), (second.1, first)];
    IntoIterator::into_iter(ends).filter(|&(end, other)| on_segment(other, end)).map(|(end, _)| end)
}
