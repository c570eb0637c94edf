//! Coordinate compression: numbers the distinct values from 0, in their order.
//!
//! - Known as: discretisation, rank.
//! - Needs: values with a total order. `index_of` panics for one that was not given.
//! - Time: O(n log n) to build, and O(log n) a query.
//! - Proven on: yosupo-range-kth-smallest, yosupo-static-range-inversions-query.
//!
//! ```
//! let (ranks, coordinates) = snippets::compress(&[50, 10, 50, 30]);
//! assert_eq!((ranks, &coordinates[..]), (vec![2, 0, 2, 1], &[10, 30, 50][..]));
//! assert_eq!((coordinates.index_of(&30), coordinates.indices_in(20..)), (1, 1..3));
//! ```

use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::{Deref, Range, RangeBounds};

/// Distinct values, ascending. It is also a slice of them.
#[derive(Clone, Debug)]
pub struct Coordinates<T>(Vec<T>);

/// The index of each value among the distinct ones, and those.
pub fn compress<T: Ord + Clone>(values: &[T]) -> (Vec<usize>, Coordinates<T>) {
    let mut ascending: Vec<(T, usize)> = values.iter().cloned().zip(0..).collect();
    ascending.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    let mut ranks = vec![0; values.len()];
    let mut distinct: Vec<T> = Vec::new();
    for (value, at) in ascending {
        if distinct.last() != Some(&value) {
            distinct.push(value);
        }
        ranks[at] = distinct.len() - 1;
    }
    (ranks, Coordinates(distinct))
}

impl<T: Ord> Coordinates<T> {
    /// Those of these values.
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut distinct: Vec<T> = values.into_iter().collect();
        distinct.sort_unstable();
        distinct.dedup();
        Self(distinct)
    }

    /// The index of one of the values.
    #[track_caller]
    pub fn index_of(&self, value: &T) -> usize {
        self.0.binary_search(value).expect("the value is not among the coordinates")
    }

    /// The indices of the values in a range, whose ends need not be among them.
    pub fn indices_in(&self, range: impl RangeBounds<T>) -> Range<usize> {
        let start = match range.start_bound() {
            Included(least) => self.0.partition_point(|value| value < least),
            Excluded(below) => self.0.partition_point(|value| value <= below),
            Unbounded => 0,
        };
        let end = match range.end_bound() {
            Included(greatest) => self.0.partition_point(|value| value <= greatest),
            Excluded(above) => self.0.partition_point(|value| value < above),
            Unbounded => self.0.len(),
        };
        start..end.max(start)
    }
}

impl<T> Deref for Coordinates<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.0
    }
}
