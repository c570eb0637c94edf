//! Sums of rectangles of a table while single values change.
//!
//! For points that lie far apart, take `sparse_fenwick2`.
//!
//! - Known as: 2D Fenwick tree, 2D BIT, Fenwick 2D, BIT 2D.
//! - Needs: sums that fit the type.
//! - Time: O(rows × cols) to build, and O(log rows × log cols) a call.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::Fenwick2;
//!
//! let mut sums: Fenwick2<i64> = Fenwick2::new(3, 4);
//! sums.add(1, 2, 10);
//! sums.set(2, 3, 5);
//! assert_eq!((sums.sum(1.., ..=2), sums.sum(.., ..)), (10, 15));
//! ```

use super::bounds::{check_index, indices};
use super::fenwick::Fenwick;
use std::fmt::{self, Debug};
use std::ops::{Add, Range, RangeBounds, Sub};

/// A Fenwick tree of Fenwick trees.
#[derive(Clone)]
pub struct Fenwick2<T> {
    cols: usize,
    /// `sums[row]` holds the sum of the rows `(row & (row + 1))..=row`.
    sums: Vec<Fenwick<T>>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Fenwick2<T> {
    /// A table of zeros.
    pub fn new(rows: usize, cols: usize) -> Self {
        Self { cols, sums: vec![Fenwick::new(vec![T::default(); cols]); rows] }
    }

    /// Adds to one value.
    #[track_caller]
    pub fn add(&mut self, row: usize, col: usize, amount: T) {
        self.change(row, col, |sums| sums.add(col, amount));
    }

    /// Takes from one value, which an unsigned type cannot do with `add`.
    #[track_caller]
    pub fn subtract(&mut self, row: usize, col: usize, amount: T) {
        self.change(row, col, |sums| sums.subtract(col, amount));
    }

    /// Replaces one value.
    #[track_caller]
    pub fn set(&mut self, row: usize, col: usize, value: T) {
        self.subtract(row, col, self.get(row, col));
        self.add(row, col, value);
    }

    #[track_caller]
    fn change(&mut self, mut row: usize, col: usize, change: impl Fn(&mut Fenwick<T>)) {
        check_index(row, self.sums.len());
        check_index(col, self.cols);
        while let Some(sums) = self.sums.get_mut(row) {
            change(sums);
            row |= row + 1;
        }
    }

    /// One value.
    #[track_caller]
    pub fn get(&self, row: usize, col: usize) -> T {
        check_index(row, self.sums.len());
        check_index(col, self.cols);
        self.sum(row..=row, col..=col)
    }

    /// The sum of a rectangle.
    #[track_caller]
    pub fn sum(&self, rows: impl RangeBounds<usize>, cols: impl RangeBounds<usize>) -> T {
        let Range { mut start, mut end } = indices(rows, self.sums.len());
        let cols = indices(cols, self.cols);
        let mut total = T::default();
        while end > start {
            total = total + self.sums[end - 1].sum(cols.clone());
            end &= end - 1;
        }
        while start > end {
            total = total - self.sums[start - 1].sum(cols.clone());
            start &= start - 1;
        }
        total
    }
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T> + Debug> Debug for Fenwick2<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let values = |row: usize| (0..self.cols).map(|col| self.get(row, col)).collect::<Vec<T>>();
        formatter.debug_list().entries((0..self.sums.len()).map(values)).finish()
    }
}
