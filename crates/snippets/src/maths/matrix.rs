//! Matrices of any type with the arithmetic operators, with products and powers.
//!
//! `gauss` adds ranks, determinants, inverses and solutions. For a large matrix of `Mint`,
//! `fast_matrix` adds a quicker product and power.
//!
//! - Known as: matrix exponentiation, matpow, matrix multiplication, min-plus product.
//! - Needs: shapes that fit each other, or it panics, and numbers as `arithmetic` says.
//! - Time: O(n³) a product, with AVX2 where there is any, and O(log k) products a power.
//! - Proven on: yosupo-pow-of-matrix.
//!
//! ```
//! let fibonacci = snippets::Matrix::new([[1_u64, 1], [1, 0]]).pow(10);
//! assert_eq!(fibonacci[0][1], 55);
//! assert_eq!(fibonacci.apply(&[1, 0]), [89, 55]);
//! ```

use super::arithmetic::{scaled, unity, Ring};
use super::avx2::vectorised;
use super::bounds::check_index;
use super::power::power;
use std::convert::TryInto;
use std::fmt::{self, Debug};
use std::ops::{Add, Index, IndexMut, Mul};

/// `matrix[row]` is a slice, so `matrix[row][col]` is a cell.
#[derive(Clone, PartialEq, Eq)]
pub struct Matrix<T> {
    rows: usize,
    cols: usize,
    cells: Vec<T>,
}

impl<T: Clone> Matrix<T> {
    /// From its rows, as `input!` reads them.
    #[track_caller]
    pub fn new(rows: impl IntoIterator<Item = impl AsRef<[T]>>) -> Self {
        let mut matrix = Self { rows: 0, cols: 0, cells: Vec::new() };
        for row in rows {
            let row = row.as_ref();
            assert!(matrix.rows == 0 || row.len() == matrix.cols, "the rows differ in length");
            matrix.rows += 1;
            matrix.cols = row.len();
            matrix.cells.extend_from_slice(row);
        }
        matrix
    }

    /// With `cell(row, col)` in each cell.
    pub fn from_fn(rows: usize, cols: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let cells = (0..rows * cols).map(|at| cell(at / cols, at % cols)).collect();
        Self { rows, cols, cells }
    }

    /// The number of rows.
    pub fn row_count(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn col_count(&self) -> usize {
        self.cols
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.rows).map(move |row| &self[row])
    }

    /// With rows for columns.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.cols, self.rows, |row, col| self[col][row].clone())
    }

    /// A product under other operations. Each cell starts as `empty`, and takes in each pair of
    /// factors by `gather`. For shortest walks, that is `|least, a, b| least.min(a + b)`.
    #[track_caller]
    pub fn product_by(&self, other: &Self, empty: T, gather: impl Fn(T, T, T) -> T) -> Self {
        let (cols, rows) = (self.cols, other.rows);
        assert!(cols == rows, "{} columns do not fit {} rows", cols, rows);
        let cells = vec![empty; self.rows * other.cols];
        let mut product = Self { rows: self.rows, cols: other.cols, cells };
        vectorised(
            #[inline(always)]
            || {
                // Whole rows are added up, so that the innermost loop runs along memory.
                for row in 0..self.rows {
                    for (a, others) in self[row].iter().zip(other.rows()) {
                        for (cell, b) in product[row].iter_mut().zip(others) {
                            *cell = gather(cell.clone(), a.clone(), b.clone());
                        }
                    }
                }
            },
        );
        product
    }

    /// A power under such operations, whose identity has `unit` on its diagonal. For shortest walks
    /// of so many edges, `empty` is an infinity that can be doubled, and `unit` is 0.
    #[track_caller]
    pub fn pow_by(
        &self,
        exponent: impl TryInto<u128>,
        empty: T,
        unit: T,
        gather: impl Fn(T, T, T) -> T,
    ) -> Self {
        let cell = |row: usize, col: usize| if row == col { unit.clone() } else { empty.clone() };
        let identity = Self::from_fn(self.side(), self.side(), cell);
        power(self.clone(), exponent, identity, |a, b| a.product_by(b, empty.clone(), &gather))
    }

    #[track_caller]
    pub(super) fn side(&self) -> usize {
        assert!(self.rows == self.cols, "{} × {} is not square", self.rows, self.cols);
        self.rows
    }
}

impl<T: Ring> Matrix<T> {
    /// All zeros.
    pub fn zeros(rows: usize, cols: usize) -> Self {
        Self { rows, cols, cells: vec![T::default(); rows * cols] }
    }

    /// Ones on the diagonal.
    pub fn identity(side: usize) -> Self {
        Self::from_fn(side, side, |row, col| if row == col { unity() } else { T::default() })
    }

    /// A power of a square matrix.
    #[track_caller]
    pub fn pow(&self, exponent: impl TryInto<u128>) -> Self {
        power(self.clone(), exponent, Self::identity(self.side()), |a, b| a * b)
    }

    /// Its product with a column.
    #[track_caller]
    pub fn apply(&self, column: &[T]) -> Vec<T> {
        let len = column.len();
        assert!(self.cols == len, "{} columns do not fit {} rows", self.cols, len);
        let add_product = |sum: T, (a, b): (&T, &T)| sum + a.clone() * b.clone();
        self.rows().map(|row| row.iter().zip(column).fold(T::default(), add_product)).collect()
    }
}

impl<T: Ring> Mul for &Matrix<T> {
    type Output = Matrix<T>;
    #[track_caller]
    fn mul(self, other: Self) -> Matrix<T> {
        self.product_by(other, T::default(), |sum, a, b| sum + scaled(b, a))
    }
}

impl<T: Ring> Mul for Matrix<T> {
    type Output = Self;
    #[track_caller]
    fn mul(self, other: Self) -> Self {
        &self * &other
    }
}

impl<T: Ring> Add for &Matrix<T> {
    type Output = Matrix<T>;
    #[track_caller]
    fn add(self, other: Self) -> Matrix<T> {
        assert!((self.rows, self.cols) == (other.rows, other.cols), "the shapes differ");
        let sums = self.cells.iter().zip(&other.cells).map(|(a, b)| a.clone() + b.clone());
        Matrix { rows: self.rows, cols: self.cols, cells: sums.collect() }
    }
}

impl<T> Index<usize> for Matrix<T> {
    type Output = [T];
    #[inline]
    fn index(&self, row: usize) -> &[T] {
        check_index(row, self.rows);
        &self.cells[row * self.cols..][..self.cols]
    }
}

impl<T> IndexMut<usize> for Matrix<T> {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        check_index(row, self.rows);
        &mut self.cells[row * self.cols..][..self.cols]
    }
}

// Other snippets do without the rest.

impl<T: Clone + Debug> Debug for Matrix<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.rows()).finish()
    }
}
