//! For each value, the nearest one before or after it that is smaller, or that is greater.
//!
//! - Known as: monotonic stack, nearest smaller values, next greater element, monotone stack.
//! - Needs: a test that is one of `<`, `<=`, `>` and `>=`, on the values or on a key of them.
//! - Time: O(n).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{nearest_after, nearest_before};
//!
//! assert_eq!(nearest_before(&[3, 1, 4], |other, own| other < own), [None, None, Some(1)]);
//! assert_eq!(nearest_after(&[3, 1, 4], |other, own| other > own), [Some(2), Some(2), None]);
//! ```

/// For each index, the last one before it for which `counts(other, own)`.
pub fn nearest_before<T>(values: &[T], counts: impl Fn(&T, &T) -> bool) -> Vec<Option<usize>> {
    nearest_along(values, 0..values.len(), counts)
}

/// For each index, the first one after it for which `counts(other, own)`.
pub fn nearest_after<T>(values: &[T], counts: impl Fn(&T, &T) -> bool) -> Vec<Option<usize>> {
    nearest_along(values, (0..values.len()).rev(), counts)
}

fn nearest_along<T>(
    values: &[T],
    order: impl Iterator<Item = usize>,
    counts: impl Fn(&T, &T) -> bool,
) -> Vec<Option<usize>> {
    let mut nearest = vec![None; values.len()];
    // The answers from this one on form the stack: what one has skipped, a later one may skip too.
    let mut candidate: Option<usize> = None;
    for at in order {
        while let Some(other) = candidate.filter(|&other| !counts(&values[other], &values[at])) {
            candidate = nearest[other];
        }
        nearest[at] = candidate.replace(at);
    }
    nearest
}
