//! Adds to many ranges or rectangles, and then gives all values at once.
//!
//! What starts and what ends are kept apart, so unsigned types work too.
//!
//! - Known as: difference array, imos method.
//! - Needs: a type that holds the sum of all amounts.
//! - Time: O(1) an addition, and O(1) a value at the end.
//! - Proven on: the random tests.
//!
//! ```
//! let mut line = snippets::Differences::new(4);
//! line.add(1.., 2);
//! line.add(..=1, 5);
//! assert_eq!(line.values(), [5, 7, 2, 2]);
//!
//! let mut table = snippets::Differences2::new(2, 3);
//! table.add(1.., ..2, 1_usize);
//! assert_eq!(table.values(), [[0, 0, 0], [1, 1, 0]]);
//! ```

use super::bounds::indices;
use std::ops::{Add, RangeBounds, Sub};

/// Additions to a sequence.
#[derive(Clone)]
pub struct Differences<T> {
    starting: Vec<T>,
    ending: Vec<T>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Differences<T> {
    /// `len` zeros.
    pub fn new(len: usize) -> Self {
        Self { starting: vec![T::default(); len + 1], ending: vec![T::default(); len + 1] }
    }

    /// Adds to each value of a range.
    #[track_caller]
    pub fn add(&mut self, range: impl RangeBounds<usize>, amount: T) {
        let range = indices(range, self.starting.len() - 1);
        self.starting[range.start] = self.starting[range.start] + amount;
        self.ending[range.end] = self.ending[range.end] + amount;
    }

    /// The sequence after all additions so far.
    pub fn values(&self) -> Vec<T> {
        let mut value = T::default();
        let advance = |at: usize| {
            value = value + self.starting[at] - self.ending[at];
            value
        };
        (0..self.starting.len() - 1).map(advance).collect()
    }
}

/// Additions to a table.
#[derive(Clone)]
pub struct Differences2<T> {
    width: usize,
    /// For each row, the additions that start there, and those that end before it.
    starting: Vec<Differences<T>>,
    ending: Vec<Differences<T>>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Differences2<T> {
    /// A table of zeros.
    pub fn new(height: usize, width: usize) -> Self {
        let rows = vec![Differences::new(width); height + 1];
        Self { width, starting: rows.clone(), ending: rows }
    }

    /// Adds to each value of a rectangle.
    #[track_caller]
    pub fn add(&mut self, rows: impl RangeBounds<usize>, cols: impl RangeBounds<usize>, amount: T) {
        let rows = indices(rows, self.starting.len() - 1);
        let cols = indices(cols, self.width);
        self.starting[rows.start].add(cols.clone(), amount);
        self.ending[rows.end].add(cols, amount);
    }

    /// The rows after all additions so far.
    pub fn values(&self) -> Vec<Vec<T>> {
        let mut row = vec![T::default(); self.width];
        let advance = |at: usize| {
            let (starting, ending) = (self.starting[at].values(), self.ending[at].values());
            for (col, value) in row.iter_mut().enumerate() {
                *value = *value + starting[col] - ending[col];
            }
            row.clone()
        };
        (0..self.starting.len() - 1).map(advance).collect()
    }
}
