//! Products and powers of large matrices of `Mint`, which are quicker than `*` and `pow`.
//!
//! They give the same results. Where the modulus or the size does not suit them, they call those.
//!
//! - Known as: modular matrix product, fast matrix power.
//! - Needs: shapes that fit each other, or it panics. The gain needs an odd modulus below 2³⁰.
//! - Time: O(n³) a product. A power takes O(n³ + n² log k) modulo a large prime, and otherwise
//!   O(log k) products.
//! - Proven on: yosupo-pow-of-matrix.
//!
//! ```
//! use snippets::{Matrix, Mint107, Mint998};
//!
//! let sums = Matrix::from_fn(50, 50, |row, col| Mint998::new(u8::from(row <= col)));
//! assert_eq!(sums.fast_mul(&sums)[0][2], 3);
//! let sums = Matrix::from_fn(50, 50, |row, col| Mint107::new(u8::from(row <= col)));
//! assert_eq!(sums.fast_pow(1_000_000)[0][1], 1_000_000);
//! ```

use super::factorise::is_prime;
use super::frobenius::Frobenius;
use super::lanes::LANES;
use super::matrix::Matrix;
use super::mint::Residue;
use super::modulus::Modulo;
use super::power::power;
use super::tiled::Tiled;
use std::convert::TryInto;

/// From this exponent on, squaring takes longer than finding the Frobenius form.
const LARGE_EXPONENT: u128 = 1 << 12;

impl<M: Modulo> Matrix<Residue<M>> {
    /// The same as `self * other`.
    #[track_caller]
    pub fn fast_mul(&self, other: &Self) -> Self {
        let fills_a_tile = self.row_count().min(self.col_count()) >= LANES;
        if fills_a_tile && self.col_count() == other.row_count() {
            if let Some(tiled) = Tiled::new(other) {
                return tiled.premultiplied(self);
            }
        }
        self * other
    }

    /// The same as `pow`.
    #[track_caller]
    pub fn fast_pow(&self, exponent: impl TryInto<u128>) -> Self {
        let Ok(exponent) = exponent.try_into() else { panic!("the exponent is negative") };
        if self.side() >= 2 * LANES && exponent >= LARGE_EXPONENT && is_prime(M::modulus()) {
            if let Some(form) = Frobenius::new(self) {
                let inverse = form.basis.inv().expect("a basis is independent");
                return inverse.fast_mul(&form.power(exponent).fast_mul(&form.basis));
            }
        }
        power(self.clone(), exponent, Self::identity(self.side()), Self::fast_mul)
    }
}
