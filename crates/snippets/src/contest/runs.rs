//! The runs of equal values in a sequence.
//!
//! - Known as: run-length encoding, RLE, group by.
//! - Needs: a slice, such as `text.as_bytes()`.
//! - Time: O(n).
//! - Proven on: the random tests.
//!
//! ```
//! assert_eq!(snippets::run_lengths(&[7, 7, 2, 7]), [(7, 2), (2, 1), (7, 1)]);
//! ```

/// Each run's value and length.
pub fn run_lengths<T: PartialEq + Clone>(values: &[T]) -> Vec<(T, usize)> {
    let mut runs: Vec<(T, usize)> = Vec::new();
    for value in values {
        match runs.last_mut() {
            Some((last, len)) if last == value => *len += 1,
            _ => runs.push((value.clone(), 1)),
        }
    }
    runs
}
