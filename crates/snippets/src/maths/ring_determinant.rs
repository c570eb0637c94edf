//! A determinant modulo any number, without a division.
//!
//! Two rows take each other's multiples, as in Euclid's algorithm, until one of them starts with 0.
//!
//! - Known as: determinant with a composite modulus, integer determinant, matrix-tree theorem.
//! - Needs: a square matrix of `Mint` or `MintDyn`.
//! - Time: O(n³ + n² log m).
//! - Proven on: yosupo-matrix-det-arbitrary-mod.
//!
//! ```
//! use snippets::{Matrix, MintDyn};
//!
//! MintDyn::set_modulus(12);
//! assert_eq!(Matrix::new([[2, 3], [4, 2]].map(|row| row.map(MintDyn::new))).ring_determinant(), 4);
//! ```

use super::matrix::Matrix;
use super::mint::Residue;
use super::modulus::Modulo;
use super::rows::add_multiple;

impl<M: Modulo> Matrix<Residue<M>> {
    /// The same as `determinant`, which needs a prime modulus.
    #[track_caller]
    pub fn ring_determinant(&self) -> Residue<M> {
        let mut rows: Vec<Vec<Residue<M>>> = self.rows().map(<[_]>::to_vec).collect();
        let mut determinant = Residue::new(1);
        for col in 0..self.side() {
            let (top, below) = rows[col..].split_first_mut().expect("the matrix is square");
            for row in below {
                while row[col] != 0 {
                    if let Some(times) = row[col].value().checked_div(top[col].value()) {
                        add_multiple(&mut row[col..], -Residue::new(times), &top[col..]);
                    }
                    if row[col] != 0 {
                        std::mem::swap(top, row);
                        determinant = -determinant;
                    }
                }
            }
            determinant *= top[col];
        }
        determinant
    }
}
