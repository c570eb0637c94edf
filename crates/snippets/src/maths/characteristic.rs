//! The characteristic polynomial of a matrix.
//!
//! It first makes a similar matrix with zeros below the line under the diagonal. The polynomial of
//! each upper left corner of that follows from those of the smaller ones.
//!
//! - Known as: characteristic polynomial, charpoly, Hessenberg, eigenvalues.
//! - Needs: a square matrix of numbers that divide exactly, such as `Fraction`, or `Mint` with a prime
//!   modulus. One that does not divide panics.
//! - Time: O(n³).
//! - Proven on: yosupo-characteristic-polynomial.
//!
//! ```
//! use snippets::{Matrix, Mint998};
//!
//! let matrix = Matrix::new([[1, 2], [3, 4]].map(|row| row.map(Mint998::new)));
//! assert_eq!(matrix.characteristic_polynomial(), [-2, -5, 1]);
//! ```

use super::arithmetic::{unity, Field};
use super::matrix::Matrix;
use super::rows::add_multiple;

impl<T: Copy + Field + Eq> Matrix<T> {
    /// The coefficients of det(xI - A), from the constant one on.
    #[track_caller]
    pub fn characteristic_polynomial(&self) -> Vec<T> {
        let (side, zero) = (self.side(), T::default());
        let cols = self.hessenberg_cols();
        let mut corners: Vec<Vec<T>> = vec![vec![unity()]];
        for (last, col) in cols.iter().enumerate() {
            let mut polynomial = [&[zero], &corners[last][..]].concat();
            let mut under_diagonal = unity::<T>();
            for row in (0..=last).rev() {
                add_multiple(&mut polynomial, zero - under_diagonal * col[row], &corners[row]);
                under_diagonal *= cols[row.saturating_sub(1)][row];
            }
            corners.push(polynomial);
        }
        corners.swap_remove(side)
    }

    /// The columns of that similar matrix. A transposed matrix has the same polynomial, so they start
    /// as this one's rows.
    #[track_caller]
    fn hessenberg_cols(&self) -> Vec<Vec<T>> {
        let (side, zero) = (self.side(), T::default());
        let mut cols: Vec<Vec<T>> = self.rows().map(<[T]>::to_vec).collect();
        for top in 1..side {
            let Some(pivot) = (top..side).find(|&row| cols[top - 1][row] != zero) else { continue };
            cols.swap(top, pivot);
            cols.iter_mut().for_each(|col| col.swap(top, pivot));
            let reciprocal = unity::<T>() / cols[top - 1][top];
            assert!(reciprocal * cols[top - 1][top] == unity(), "elimination needs exact division");
            let factors: Vec<T> =
                cols[top - 1][top + 1..].iter().map(|&cell| cell * reciprocal).collect();
            // Each row below loses its multiple of the top row. Then the columns undo that.
            for col in &mut cols[top - 1..] {
                let factor = zero - col[top];
                add_multiple(&mut col[top + 1..], factor, &factors);
            }
            let (target, later) = cols[top..].split_first_mut().expect("it has the top column");
            for (col, &factor) in later.iter().zip(&factors) {
                add_multiple(target, factor, col);
            }
        }
        cols
    }
}
