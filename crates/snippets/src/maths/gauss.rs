//! Gaussian elimination: a matrix's rank, determinant and inverse, and the solutions of a system.
//!
//! - Known as: linear equations, row reduction, kernel, null space.
//! - Needs: numbers that divide exactly, such as `Mint` with a prime modulus. A plain integer that
//!   does not divide panics. Or else `f64`, where a difference that cancels nine digits counts as
//!   zero, so a rank near that edge is a guess.
//! - Time: O(height × width × rank).
//! - Proven on: yosupo-system-of-linear-equations.
//!
//! ```
//! let matrix = snippets::Matrix::new([[2.0, 0.0], [1.0, 4.0]]);
//! assert_eq!((matrix.rank(), matrix.determinant()), (2, 8.0));
//! assert_eq!(matrix.solve(&[2.0, 9.0]).unwrap().particular, [1.0, 2.0]);
//! ```

use super::arithmetic::{scaled, unity, Field};
use super::avx2::vectorised;
use super::matrix::Matrix;
use std::ops::Neg;

/// A number that elimination works on. `Kind`, which is always inferred, only keeps the two impls
/// from overlapping.
pub trait Pivot<Kind>: Field + Neg<Output = Self> {
    /// How good a pivot it is, where 0 is none.
    fn merit(&self) -> f64;
    /// One over it.
    fn reciprocal(self) -> Self;
    /// A difference, which is zero where only rounding would be left.
    fn minus(self, other: Self) -> Self;
}

/// The `Kind` of the types that never round.
pub enum Exact {}

impl<T: Field + Neg<Output = T> + Eq> Pivot<Exact> for T {
    fn merit(&self) -> f64 {
        if *self == T::default() {
            0.0
        } else {
            1.0
        }
    }

    #[track_caller]
    fn reciprocal(self) -> T {
        let reciprocal = unity::<T>() / self.clone();
        assert!(self * reciprocal.clone() == unity(), "elimination needs exact division, or f64");
        reciprocal
    }

    #[inline(always)]
    fn minus(self, other: T) -> T {
        self - other
    }
}

impl Pivot<f64> for f64 {
    fn merit(&self) -> f64 {
        self.abs()
    }

    fn reciprocal(self) -> f64 {
        1.0 / self
    }

    #[inline(always)]
    fn minus(self, other: f64) -> f64 {
        if (self - other).abs() < 1e-9 * self.abs() {
            0.0
        } else {
            self - other
        }
    }
}

/// Every solution is the particular one, plus a combination of the basis.
#[derive(Clone, Debug)]
pub struct Solutions<T> {
    /// The solution whose free variables are 0.
    pub particular: Vec<T>,
    /// A solution of the homogeneous system for each free variable.
    pub basis: Vec<Vec<T>>,
}

/// Rows in reduced echelon form.
struct Echelon<T> {
    rows: Vec<Vec<T>>,
    /// The column of each row's leading one.
    pivots: Vec<usize>,
    /// The factor that reducing took out of the determinant.
    scale: T,
}

impl<T: Field> Matrix<T> {
    /// The number of independent rows.
    #[track_caller]
    pub fn rank<K>(&self) -> usize
    where
        T: Pivot<K>,
    {
        self.reduced(|_| Vec::new()).pivots.len()
    }

    /// The determinant of a square matrix.
    #[track_caller]
    pub fn determinant<K>(&self) -> T
    where
        T: Pivot<K>,
    {
        let side = self.side();
        let echelon = self.reduced(|_| Vec::new());
        if echelon.pivots.len() == side {
            echelon.scale
        } else {
            T::default()
        }
    }

    /// The inverse of a square matrix, unless it is singular.
    #[track_caller]
    pub fn inverse<K>(&self) -> Option<Self>
    where
        T: Pivot<K>,
    {
        let side = self.side();
        let identity = Self::identity(side);
        let Echelon { rows, pivots, .. } = self.reduced(|row| identity[row].to_vec());
        (pivots.len() == side).then(|| Self::new(rows.iter().map(|row| &row[side..])))
    }

    /// All x with `self.apply(&x) == targets`, if there is any.
    #[track_caller]
    pub fn solve<K>(&self, targets: &[T]) -> Option<Solutions<T>>
    where
        T: Pivot<K>,
    {
        let (height, width) = (self.height(), self.width());
        assert!(targets.len() == height, "{} rows have {} targets", height, targets.len());
        let Echelon { rows, pivots, .. } = self.reduced(|row| vec![targets[row].clone()]);
        if rows[pivots.len()..].iter().any(|row| row[width].merit() > 0.0) {
            return None;
        }
        let column_at_pivots = |col: usize| {
            let mut vector = vec![T::default(); width];
            for (row, &pivot) in rows.iter().zip(&pivots) {
                vector[pivot] = row[col].clone();
            }
            vector
        };
        let homogeneous = |free: usize| {
            let mut vector = column_at_pivots(free);
            vector[free] = -unity::<T>();
            vector
        };
        let free_columns = (0..width).filter(|col| pivots.binary_search(col).is_err());
        let basis = free_columns.map(homogeneous).collect();
        Some(Solutions { particular: column_at_pivots(width), basis })
    }

    /// `appended(row)` gives further columns, which never hold a pivot.
    #[track_caller]
    fn reduced<K>(&self, appended: impl Fn(usize) -> Vec<T>) -> Echelon<T>
    where
        T: Pivot<K>,
    {
        let extended = |row: usize| [&self[row], &appended(row)].concat();
        let mut rows: Vec<Vec<T>> = (0..self.height()).map(extended).collect();
        let mut pivots = Vec::new();
        let mut scale: T = unity();
        for col in 0..self.width() {
            let top = pivots.len();
            let merit = |row: usize| rows[row][col].merit();
            let best = (top..rows.len()).max_by(|&a, &b| merit(a).total_cmp(&merit(b)));
            let Some(best) = best.filter(|&row| merit(row) > 0.0) else { continue };
            if best != top {
                rows.swap(best, top);
                scale = -scale;
            }
            let mut pivot_row = std::mem::take(&mut rows[top]);
            scale *= pivot_row[col].clone();
            let reciprocal = pivot_row[col].clone().reciprocal();
            for cell in &mut pivot_row[col..] {
                *cell = cell.clone() * reciprocal.clone();
            }
            for other in (0..rows.len()).filter(|&other| other != top) {
                clear_first(&mut rows[other][col..], &pivot_row[col..]);
            }
            rows[top] = pivot_row;
            pivots.push(col);
        }
        Echelon { rows, pivots, scale }
    }
}

/// Subtracts the multiple of the pivot's row, which starts with a one, that makes `row[0]` zero.
fn clear_first<T: Pivot<K>, K>(row: &mut [T], pivot_row: &[T]) {
    let factor = row[0].clone();
    vectorised(
        #[inline(always)]
        move || {
            for (cell, above) in row.iter_mut().zip(pivot_row) {
                *cell = cell.clone().minus(scaled(above.clone(), factor.clone()));
            }
        },
    );
}
