//! Sums of ranges and of rectangles of fixed values, in constant time.
//!
//! - Known as: cumulative sums, cumsum, summed-area table.
//! - Needs: a total that fits the type, and rows of one length.
//! - Time: O(1) a value to build, and O(1) a query.
//! - Proven on: the random tests.
//!
//! ```
//! assert_eq!(snippets::PrefixSums::new([3, 1, 4, 1]).sum(1..=2), 5);
//! assert_eq!(snippets::PrefixSums2::new(&[[1, 2], [3, 4]]).sum(.., 1..), 6);
//! ```

use super::bounds::indices;
use std::fmt::{self, Debug};
use std::ops::{Add, RangeBounds, Sub};

/// The sums of a sequence's prefixes.
#[derive(Clone)]
pub struct PrefixSums<T>(Vec<T>);

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> PrefixSums<T> {
    /// Prepares every range of these values.
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut total = T::default();
        let mut sums = vec![total];
        for value in values {
            total = total + value;
            sums.push(total);
        }
        Self(sums)
    }

    /// The sum of a range.
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T {
        let range = indices(range, self.len());
        self.0[range.end] - self.0[range.start]
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.0.len() - 1
    }

    /// The n + 1 sums of the prefixes, from the empty one on.
    pub fn as_slice(&self) -> &[T] {
        &self.0
    }
}

/// For each number of a table's first rows, the prefix sums of their total.
#[derive(Clone)]
pub struct PrefixSums2<T>(Vec<PrefixSums<T>>);

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> PrefixSums2<T> {
    /// Prepares every rectangle of these rows.
    #[track_caller]
    pub fn new(rows: &[impl AsRef<[T]>]) -> Self {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        let mut totals = vec![T::default(); width];
        let mut sums = vec![PrefixSums::new(totals.iter().copied())];
        for row in rows {
            assert!(row.as_ref().len() == width, "the rows differ in length");
            for (total, &value) in totals.iter_mut().zip(row.as_ref()) {
                *total = *total + value;
            }
            sums.push(PrefixSums::new(totals.iter().copied()));
        }
        Self(sums)
    }

    /// The sum of a rectangle.
    #[track_caller]
    pub fn sum(&self, rows: impl RangeBounds<usize>, cols: impl RangeBounds<usize>) -> T {
        let rows = indices(rows, self.0.len() - 1);
        let cols = (cols.start_bound(), cols.end_bound());
        self.0[rows.end].sum(cols) - self.0[rows.start].sum(cols)
    }
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T> + Debug> Debug for PrefixSums<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len()).map(|at| self.sum(at..=at))).finish()
    }
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T> + Debug> Debug for PrefixSums2<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let cols = || 0..self.0[0].len();
        let row = |row: usize| cols().map(|col| self.sum(row..=row, col..=col)).collect::<Vec<T>>();
        formatter.debug_list().entries((0..self.0.len() - 1).map(row)).finish()
    }
}
