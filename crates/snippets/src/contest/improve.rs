//! `chmin` and `chmax`: lower or raise a variable to a value, and tell whether it changed.
//!
//! The macros take the value first, so that it may come from the same vector. They are no methods,
//! since those would clash with a solution's own trait.
//!
//! - Known as: relax, set min, set max.
//! - Needs: values that compare, floats among them.
//! - Time: O(1).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{chmax, chmin};
//!
//! let mut best = vec![4, 9];
//! assert!(chmin!(best[1], best[0] + 1));
//! assert!(!chmax(&mut best[0], 3));
//! assert_eq!(best, [4, 5]);
//! ```

/// Lowers `place` to `value`, if that is less.
#[inline]
pub fn chmin<T: PartialOrd>(place: &mut T, value: T) -> bool {
    let is_better = value < *place;
    if is_better {
        *place = value;
    }
    is_better
}

/// Raises `place` to `value`, if that is greater.
#[inline]
pub fn chmax<T: PartialOrd>(place: &mut T, value: T) -> bool {
    let is_better = value > *place;
    if is_better {
        *place = value;
    }
    is_better
}

/// `chmin!(dp[j], dp[i] + cost)`.
#[macro_export]
macro_rules! chmin {
    ($place:expr, $value:expr $(,)?) => {{
        let value = $value;
        $crate::improve::chmin(&mut $place, value)
    }};
}

/// `chmax!(dp[j], dp[i] + gain)`.
#[macro_export]
macro_rules! chmax {
    ($place:expr, $value:expr $(,)?) => {{
        let value = $value;
        $crate::improve::chmax(&mut $place, value)
    }};
}
