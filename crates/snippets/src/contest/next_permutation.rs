//! Steps through the orders of some values lexicographically, each distinct order once.
//!
//! - Known as: all permutations, next_permutation of C++.
//! - Needs: sorted values at the start, to see every order.
//! - Time: O(n) a step, and O(1) on average over distinct values.
//! - Proven on: the random tests.
//!
//! ```
//! let mut values = [1, 2, 1];
//! assert!(snippets::next_permutation(&mut values) && values == [2, 1, 1]);
//! assert!(!snippets::next_permutation(&mut values) && values == [1, 1, 2]);
//! ```

/// Makes the next greater order. After the greatest, it makes the least and gives `false`.
pub fn next_permutation<T: Ord>(values: &mut [T]) -> bool {
    let Some(rise) = values.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        values.reverse();
        return false;
    };
    // What follows the last rise descends.
    let greater = values[rise + 1..].partition_point(|later| *later > values[rise]);
    values.swap(rise, rise + greater);
    values[rise + 1..].reverse();
    true
}
