//! An array of any number of dimensions, in one block of memory: `dp[[i, j, k]]`.
//!
//! - Known as: multidimensional array, ndarray, DP table, 2D array, 3D array, nested vectors.
//! - Needs: each index below its size, or it panics.
//! - Time: O(dimensions) an access.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::Table;
//!
//! let mut dp: Table<i64, 3> = Table::new([2, 3, 2], 0);
//! dp[[1, 2, 0]] = dp[[0, 0, 1]] + 7;
//! assert_eq!((dp.part([1, 2]), dp.iter().max()), (&[7, 0][..], Some(&7)));
//! ```

use std::fmt::{self, Debug};
use std::ops::{Index, IndexMut, Range};

/// Values in `D` dimensions. The last index is the one that moves along memory.
#[derive(Clone, PartialEq, Eq)]
pub struct Table<T, const D: usize> {
    sizes: [usize; D],
    values: Vec<T>,
}

impl<T, const D: usize> Table<T, D> {
    /// The same value everywhere.
    #[track_caller]
    pub fn new(sizes: [usize; D], value: T) -> Self
    where
        T: Clone,
    {
        let len = sizes.iter().try_fold(1_usize, |len, &size| len.checked_mul(size));
        Self { sizes, values: vec![value; len.expect("the table has too many values")] }
    }

    /// The size of each dimension.
    pub fn sizes(&self) -> [usize; D] {
        self.sizes
    }

    /// All values, with the last index changing fastest.
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.values.iter()
    }

    /// Sets every value.
    pub fn fill(&mut self, value: T)
    where
        T: Clone,
    {
        self.values.fill(value);
    }

    /// The values whose indices start so. In two dimensions, `part([i])` is a row.
    #[track_caller]
    pub fn part<const N: usize>(&self, start: [usize; N]) -> &[T] {
        &self.values[self.span_of(start)]
    }

    /// The same, to change.
    #[track_caller]
    pub fn part_mut<const N: usize>(&mut self, start: [usize; N]) -> &mut [T] {
        let span = self.span_of(start);
        &mut self.values[span]
    }

    #[inline]
    #[track_caller]
    fn span_of<const N: usize>(&self, start: [usize; N]) -> Range<usize> {
        assert!(N <= D, "{} indices are too many for {} dimensions", N, D);
        let mut number = 0;
        for (dimension, (&at, &size)) in start.iter().zip(&self.sizes).enumerate() {
            if at >= size {
                outside(at, size, dimension);
            }
            number = number * size + at;
        }
        let len: usize = self.sizes[N..].iter().product();
        number * len..(number + 1) * len
    }
}

/// It takes copies, so that a loop can keep its indices in registers.
#[cold]
#[track_caller]
fn outside(at: usize, size: usize, dimension: usize) -> ! {
    panic!("{} is outside 0..{}, in dimension {}", at, size, dimension)
}

impl<T, const D: usize> Index<[usize; D]> for Table<T, D> {
    type Output = T;
    #[inline]
    #[track_caller]
    fn index(&self, indices: [usize; D]) -> &T {
        &self.values[self.span_of(indices).start]
    }
}

impl<T, const D: usize> IndexMut<[usize; D]> for Table<T, D> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, indices: [usize; D]) -> &mut T {
        let at = self.span_of(indices).start;
        &mut self.values[at]
    }
}

/// As nested lists.
impl<T: Debug, const D: usize> Debug for Table<T, D> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Nested(&self.values, &self.sizes).fmt(formatter)
    }
}

struct Nested<'a, T>(&'a [T], &'a [usize]);

impl<T: Debug> Debug for Nested<'_, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Some((&count, inner)) = self.1.split_first() else { return self.0[0].fmt(formatter) };
        let len: usize = inner.iter().product();
        let parts = (0..count).map(|at| Nested(&self.0[at * len..][..len], inner));
        formatter.debug_list().entries(parts).finish()
    }
}
