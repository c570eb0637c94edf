//! Adds to many ranges or rectangles, and then gives all values at once.
//!
//! What starts and what ends are kept apart, so unsigned types work too.
//!
//! - Known as: difference array, imos method.
//! - Needs: a type that holds the sum of all amounts. A real is only as exact as that sum is.
//! - Time: O(1) an addition, amortised, and O(1) a value at the end.
//! - Memory: two values for each of a sequence. A table takes only what `values` returns, or a
//!   little over twice that after very many additions.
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
use std::fmt::{self, Debug};
use std::ops::{Add, Range, RangeBounds, Sub};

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
        let range = indices(range, self.len());
        self.starting[range.start] = self.starting[range.start] + amount;
        self.ending[range.end] = self.ending[range.end] + amount;
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.starting.len() - 1
    }

    /// The sequence after all additions so far.
    pub fn values(&self) -> Vec<T> {
        let mut value = T::default();
        let advance = |at: usize| {
            value = value + self.starting[at] - self.ending[at];
            value
        };
        (0..self.len()).map(advance).collect()
    }
}

/// Additions to a table.
#[derive(Clone)]
pub struct Differences2<T> {
    cols: usize,
    /// For each row, the recent additions that start there, and those that end before it.
    starting: Vec<Vec<(Range<usize>, T)>>,
    ending: Vec<Vec<(Range<usize>, T)>>,
    recent: usize,
    /// The table after all the others. It has no rows until there are any.
    earlier: Vec<Vec<T>>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Differences2<T> {
    /// A table of zeros.
    pub fn new(rows: usize, cols: usize) -> Self {
        let lists = vec![Vec::new(); rows + 1];
        Self { cols, starting: lists.clone(), ending: lists, recent: 0, earlier: Vec::new() }
    }

    /// Adds to each value of a rectangle.
    #[track_caller]
    pub fn add(&mut self, rows: impl RangeBounds<usize>, cols: impl RangeBounds<usize>, amount: T) {
        let rows = indices(rows, self.starting.len() - 1);
        let cols = indices(cols, self.cols);
        self.starting[rows.start].push((cols.clone(), amount));
        self.ending[rows.end].push((cols, amount));
        self.recent += 1;
        // The lists must stay small beside the table.
        if self.recent > self.starting.len() * (self.cols + 32) / 32 {
            let earlier = std::mem::take(&mut self.earlier);
            self.earlier = self.with_recent(earlier);
            self.starting.fill(Vec::new());
            self.ending.fill(Vec::new());
            self.recent = 0;
        }
    }

    /// The rows after all additions so far.
    pub fn values(&self) -> Vec<Vec<T>> {
        self.with_recent(self.earlier.clone())
    }

    fn with_recent(&self, mut table: Vec<Vec<T>>) -> Vec<Vec<T>> {
        table.resize(self.starting.len() - 1, vec![T::default(); self.cols]);
        let (mut started, mut ended) = (Differences::new(self.cols), Differences::new(self.cols));
        for (row, values) in table.iter_mut().enumerate() {
            for (cols, amount) in self.starting[row].iter().cloned() {
                started.add(cols, amount);
            }
            for (cols, amount) in self.ending[row].iter().cloned() {
                ended.add(cols, amount);
            }
            let (gains, losses) = (started.values(), ended.values());
            for (col, value) in values.iter_mut().enumerate() {
                *value = *value + gains[col] - losses[col];
            }
        }
        table
    }
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T> + Debug> Debug for Differences<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.values().fmt(formatter)
    }
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T> + Debug> Debug for Differences2<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.values().fmt(formatter)
    }
}
