//! Matrices of any type with the arithmetic operators, with products and powers.
//!
//! `gauss` adds ranks, determinants, inverses and solutions.
//!
//! - Known as: matrix exponentiation, matrix multiplication, min-plus product.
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
use super::whole::Whole;
use std::ops::{Add, Index, IndexMut, Mul};

/// `matrix[row]` is a slice, so `matrix[row][col]` is a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix<T> {
    height: usize,
    width: usize,
    cells: Vec<T>,
}

impl<T: Clone> Matrix<T> {
    /// From its rows, as `input!` reads them.
    #[track_caller]
    pub fn new(rows: impl IntoIterator<Item = impl AsRef<[T]>>) -> Self {
        let mut matrix = Self { height: 0, width: 0, cells: Vec::new() };
        for row in rows {
            let row = row.as_ref();
            assert!(matrix.height == 0 || row.len() == matrix.width, "the rows differ in length");
            matrix.height += 1;
            matrix.width = row.len();
            matrix.cells.extend_from_slice(row);
        }
        matrix
    }

    /// With `cell(row, col)` in each cell.
    pub fn from_fn(height: usize, width: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let cells = (0..height * width).map(|at| cell(at / width, at % width)).collect();
        Self { height, width, cells }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.height).map(move |row| &self[row])
    }

    /// With rows for columns.
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.width, self.height, |row, col| self[col][row].clone())
    }

    /// A product under other operations. Each cell starts as `empty`, and takes in each pair of
    /// factors by `gather`. For shortest walks, that is `|least, a, b| least.min(a + b)`.
    #[track_caller]
    pub fn product_by(&self, other: &Self, empty: T, gather: impl Fn(T, T, T) -> T) -> Self {
        let (width, height) = (self.width, other.height);
        assert!(width == height, "a width of {} does not fit a height of {}", width, height);
        let cells = vec![empty; self.height * other.width];
        let mut product = Self { height: self.height, width: other.width, cells };
        vectorised(
            #[inline(always)]
            || {
                // Whole rows are added up, so that the innermost loop runs along memory.
                for row in 0..self.height {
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
        exponent: impl Whole,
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
        assert!(self.height == self.width, "{} × {} is not square", self.height, self.width);
        self.height
    }
}

impl<T: Ring> Matrix<T> {
    /// All zeros.
    pub fn zeros(height: usize, width: usize) -> Self {
        Self { height, width, cells: vec![T::default(); height * width] }
    }

    /// Ones on the diagonal.
    pub fn identity(side: usize) -> Self {
        Self::from_fn(side, side, |row, col| if row == col { unity() } else { T::default() })
    }

    /// A power of a square matrix.
    #[track_caller]
    pub fn pow(&self, exponent: impl Whole) -> Self {
        power(self.clone(), exponent, Self::identity(self.side()), |a, b| a * b)
    }

    /// Its product with a column.
    #[track_caller]
    pub fn apply(&self, column: &[T]) -> Vec<T> {
        let len = column.len();
        assert!(self.width == len, "a width of {} does not fit a height of {}", self.width, len);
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
        assert!((self.height, self.width) == (other.height, other.width), "the shapes differ");
        let sums = self.cells.iter().zip(&other.cells).map(|(a, b)| a.clone() + b.clone());
        Matrix { height: self.height, width: self.width, cells: sums.collect() }
    }
}

impl<T> Index<usize> for Matrix<T> {
    type Output = [T];
    #[inline]
    fn index(&self, row: usize) -> &[T] {
        check_index(row, self.height);
        &self.cells[row * self.width..][..self.width]
    }
}

impl<T> IndexMut<usize> for Matrix<T> {
    #[inline]
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        check_index(row, self.height);
        &mut self.cells[row * self.width..][..self.width]
    }
}
