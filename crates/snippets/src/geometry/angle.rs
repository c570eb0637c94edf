//! Orders vectors by their angle, exactly.
//!
//! - Known as: polar sort, argument sort, angular sweep, sort by angle.
//! - Needs: what `point` does. Reals are compared with no tolerance, since a sort needs a true order.
//! - Time: O(1) a comparison.
//! - Proven on: the random tests.
//!
//! ```
//! let mut vectors = [(0, -1), (-1, 0), (1, 1), (2, 0)];
//! vectors.sort_by(snippets::by_angle);
//! assert_eq!(vectors, [(2, 0), (1, 1), (-1, 0), (0, -1)]);
//! ```

use super::coordinate::{order_of, Coordinate};
use super::point::Point;
use std::cmp::Ordering;

/// Counter-clockwise from the positive x axis, after the zero vector. Those with one direction
/// are equal.
pub fn by_angle<T: Coordinate, P: Copy + Into<Point<T>>>(a: &P, b: &P) -> Ordering {
    let (a, b): (Point<T>, Point<T>) = ((*a).into(), (*b).into());
    half(a).cmp(&half(b)).then_with(|| by_cross(a, b))
}

/// Within a half, no two vectors are opposite, so the cross product orders them.
fn half<T: Coordinate>(vector: Point<T>) -> u8 {
    match order_of((vector.y, vector.x), Default::default()) {
        Ordering::Equal => 0,
        Ordering::Greater => 1,
        Ordering::Less => 2,
    }
}

fn by_cross<T: Coordinate>(a: Point<T>, b: Point<T>) -> Ordering {
    let order = order_of(b.wide_cross(a), T::Wide::default());
    if T::IS_EXACT || order.is_ne() {
        return order;
    }
    // The two products have rounded to one number, so what each has lost decides.
    let lost = |x: T, y: T| x.as_real().mul_add(y.as_real(), -x.as_real() * y.as_real());
    order_of(lost(b.x, a.y), lost(b.y, a.x))
}
