//! Checks a number from the input against the statement's limits.
//!
//! - Known as: validate, constraints.
//! - Needs: nothing.
//! - Time: O(1).
//! - Proven on: luogu-p8628, luogu-p4554, luogu-p1746.
//!
//! ```
//! assert_eq!(snippets::within("n", 7, 1..=100), 7);
//! ```

/// Returns `value`, or panics with its name if it is outside `limits`.
#[track_caller]
pub fn within(name: &str, value: usize, limits: std::ops::RangeInclusive<usize>) -> usize {
    assert!(limits.contains(&value), "{} is {}, outside the limits {:?}", name, value, limits);
    value
}
