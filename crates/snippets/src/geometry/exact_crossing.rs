//! Where two lines through integer points cross, as exact fractions.
//!
//! Such crossings can be compared, sorted and hashed, so three lines meet if two crossings are equal.
//!
//! - Known as: concurrent lines, rational intersection, line arrangement.
//! - Needs: integers within ±10¹², or it panics.
//! - Time: O(log), for the fractions' lowest terms.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{exact_crossing, Fraction};
//!
//! let crossing = exact_crossing(((0, 0), (1, 2)), ((0, 1), (1, 0)));
//! assert_eq!(crossing, Some((Fraction::new(1, 3), Fraction::new(2, 3))));
//! ```

use super::fraction::Fraction;
use super::point::Point;
use super::segments::{crossing_times_divisor, ends_of};

/// Its x and its y, unless the lines are parallel.
#[track_caller]
pub fn exact_crossing<P: Into<Point>, Q: Into<Point>>(
    first: (P, P),
    second: (Q, Q),
) -> Option<(Fraction, Fraction)> {
    let ([x, y], divisor) = crossing_times_divisor::<i64>(ends_of(first), ends_of(second));
    (divisor != 0).then(|| (Fraction::new(x, divisor), Fraction::new(y, divisor)))
}
