//! A longest increasing subsequence.
//!
//! - Known as: LIS, patience sorting, longest non-decreasing subsequence.
//! - Needs: values with a total order. For a decreasing one, wrap them in `Reverse`. To allow equal
//!   values, pair each with its index.
//! - Time: O(n log n).
//! - Proven on: yosupo-longest-increasing-subsequence.
//!
//! ```
//! assert_eq!(snippets::longest_increasing(&[3, 1, 4, 1, 5]), [1, 2, 4]);
//! assert_eq!(snippets::increasing_lengths(&[3, 1, 4, 1, 5]), [1, 1, 2, 1, 3]);
//! ```

/// For each value, the length of the longest strictly increasing subsequence that ends with it.
pub fn increasing_lengths<T: Ord + Clone>(values: &[T]) -> Vec<usize> {
    // The least last value of a subsequence of each length.
    let mut lasts: Vec<T> = Vec::new();
    let length_with = |value: &T| {
        let before = lasts.partition_point(|last| last < value);
        match lasts.get_mut(before) {
            Some(last) => *last = value.clone(),
            None => lasts.push(value.clone()),
        }
        before + 1
    };
    values.iter().map(length_with).collect()
}

/// The indices of a longest strictly increasing subsequence.
pub fn longest_increasing<T: Ord + Clone>(values: &[T]) -> Vec<usize> {
    let lengths = increasing_lengths(values);
    let mut missing = lengths.iter().copied().max().unwrap_or(0);
    let mut indices = vec![0; missing];
    // Of the earlier values with one length, the last is the least.
    for (at, &length) in lengths.iter().enumerate().rev() {
        if length == missing {
            missing -= 1;
            indices[missing] = at;
        }
    }
    indices
}
