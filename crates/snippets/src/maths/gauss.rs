//! Gaussian elimination: a matrix's rank, determinant and inverse, and the solutions of a system.
//!
//! - Known as: linear equations, row reduction, kernel, null space.
//! - Needs: numbers that divide exactly, such as `Mint` with a prime modulus. A plain integer that
//!   does not divide panics. Or else finite `f64`: with whole numbers below 2⁵³, the rank and
//!   whether there is a solution are exact. If rounding may have changed a result by more than
//!   10⁻⁴, the result is repaired, or it panics. Other reals must not cancel more than twelve digits.
//! - Time: O(rows × cols × rank).
//! - Memory: a copy of the matrix, and for `f64` six.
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
use super::tracked::Tracked;
use std::ops::Neg;

/// A number that elimination works on. `Kind`, which is always inferred, only keeps the two impls
/// from overlapping.
pub trait Pivot<Kind>: Field + Neg<Output = Self> {
    /// What stands for it while the rows are reduced.
    type Cell: Clone;
    /// The cell for a number. `place` is another for each one of a matrix.
    #[track_caller]
    fn to_cell(self, place: usize) -> Self::Cell;
    /// The way back.
    #[track_caller]
    fn from_cell(cell: &Self::Cell) -> Self;
    /// The product of the numbers of these cells.
    #[track_caller]
    fn product_of(cells: &[Self::Cell]) -> Self;
    /// How good a pivot a cell is, where 0 is none.
    fn merit(cell: &Self::Cell) -> f64;
    /// Divides a row by its first cell.
    #[track_caller]
    fn normalise(row: &mut [Self::Cell]);
    /// `cell - factor * above`.
    fn minus_product(cell: &Self::Cell, factor: &Self::Cell, above: &Self::Cell) -> Self::Cell;
}

/// The types that never round.
impl<T: Field + Neg<Output = T> + Eq> Pivot<()> for T {
    type Cell = T;

    fn to_cell(self, _place: usize) -> T {
        self
    }

    fn from_cell(cell: &T) -> T {
        cell.clone()
    }

    fn product_of(cells: &[T]) -> T {
        cells.iter().cloned().product()
    }

    fn merit(cell: &T) -> f64 {
        u8::from(*cell != T::default()).into()
    }

    fn normalise(row: &mut [T]) {
        let reciprocal = unity::<T>() / row[0].clone();
        row.iter_mut().for_each(|cell| *cell *= reciprocal.clone());
        assert!(row[0] == unity(), "elimination needs exact division, or f64");
    }

    #[inline(always)]
    fn minus_product(cell: &T, factor: &T, above: &T) -> T {
        cell.clone() - scaled(above.clone(), factor.clone())
    }
}

impl Pivot<f64> for f64 {
    type Cell = Tracked;

    fn to_cell(self, place: usize) -> Tracked {
        Tracked::new(self, place)
    }

    fn from_cell(cell: &Tracked) -> f64 {
        cell.value()
    }

    fn product_of(cells: &[Tracked]) -> f64 {
        Tracked::product(cells)
    }

    fn merit(cell: &Tracked) -> f64 {
        cell.sure_size()
    }

    fn normalise(row: &mut [Tracked]) {
        let reciprocal = row[0].reciprocal();
        row.iter_mut().for_each(|cell| *cell = cell.times(&reciprocal));
    }

    #[inline(always)]
    fn minus_product(cell: &Tracked, factor: &Tracked, above: &Tracked) -> Tracked {
        cell.minus(&factor.times(above))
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

/// Rows in echelon form.
struct Echelon<C> {
    rows: Vec<Vec<C>>,
    /// The column of each row's leading one.
    pivots: Vec<usize>,
    /// What each of those rows was divided by.
    divisors: Vec<C>,
    swaps: usize,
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
        let Echelon { divisors, swaps, .. } = self.reduced(|_| Vec::new());
        if divisors.len() < side {
            return T::default();
        }
        let product = T::product_of(&divisors);
        if swaps % 2 == 0 {
            product
        } else {
            -product
        }
    }

    /// The inverse of a square matrix, unless it is singular.
    #[track_caller]
    pub fn inv<K>(&self) -> Option<Self>
    where
        T: Pivot<K>,
    {
        let side = self.side();
        let mut inverse = Self::identity(side);
        let Echelon { rows, pivots, .. } = self.reduced(|row| inverse[row].to_vec());
        if pivots.len() < side {
            return None;
        }
        let appended: Vec<usize> = (side..2 * side).collect();
        for (row, cells) in substituted::<T, K>(&rows, &pivots, &appended).iter().enumerate() {
            inverse[row].clone_from_slice(&numbers(cells));
        }
        Some(inverse)
    }

    /// All x with `self.apply(&x) == targets`, if there is any.
    #[track_caller]
    pub fn solve<K>(&self, targets: &[T]) -> Option<Solutions<T>>
    where
        T: Pivot<K>,
    {
        let (count, cols) = (targets.len(), self.col_count());
        assert!(count == self.row_count(), "{} rows have {} targets", self.row_count(), count);
        let Echelon { rows, pivots, .. } = self.reduced(|row| vec![targets[row].clone()]);
        if rows[pivots.len()..].iter().any(|row| T::merit(&row[cols]) > 0.0) {
            return None;
        }
        // The free columns, and then that of the targets.
        let others: Vec<_> = (0..=cols).filter(|col| pivots.binary_search(col).is_err()).collect();
        let free_count = others.len() - 1;
        let rows = substituted::<T, K>(&rows, &pivots, &others);
        let mut particular = vec![T::default(); cols];
        for (row, &pivot) in rows.iter().zip(&pivots) {
            particular[pivot] = T::from_cell(&row[free_count]);
        }
        let mut basis = Vec::new();
        for (at, &free) in others[..free_count].iter().enumerate() {
            let mut vector = vec![T::default(); cols];
            vector[free] = -unity::<T>();
            for (row, &pivot) in rows.iter().zip(&pivots).filter(|&(_, &pivot)| pivot < free) {
                vector[pivot] = T::from_cell(&row[at]);
            }
            basis.push(vector);
        }
        Some(Solutions { particular, basis })
    }

    /// `appended(row)` gives further columns, which never hold a pivot.
    #[track_caller]
    fn reduced<K>(&self, appended: impl Fn(usize) -> Vec<T>) -> Echelon<T::Cell>
    where
        T: Pivot<K>,
    {
        let mut rows: Vec<Vec<T::Cell>> = vec![Vec::new(); self.row_count()];
        for (row, cells) in rows.iter_mut().enumerate() {
            let numbers = [&self[row], &appended(row)].concat();
            cells.reserve_exact(numbers.len());
            for (place, number) in (row * numbers.len()..).zip(numbers) {
                cells.push(number.to_cell(place));
            }
        }
        let (mut pivots, mut divisors, mut swaps) = (Vec::new(), Vec::new(), 0);
        for col in 0..self.col_count() {
            let top = pivots.len();
            let merit = |row: usize| T::merit(&rows[row][col]);
            let best = (top..rows.len()).max_by(|&a, &b| merit(a).total_cmp(&merit(b)));
            let Some(best) = best.filter(|&row| merit(row) > 0.0) else { continue };
            rows.swap(best, top);
            swaps += usize::from(best != top);
            let (pivot_row, below) = rows[top..].split_first_mut().expect("it has a pivot");
            divisors.push(pivot_row[col].clone());
            T::normalise(&mut pivot_row[col..]);
            for row in below {
                let factor = row[col].clone();
                subtract_multiple::<T, K>(&mut row[col..], factor, &pivot_row[col..]);
            }
            pivots.push(col);
        }
        Echelon { rows, pivots, divisors, swaps }
    }
}

#[track_caller]
fn numbers<T: Pivot<K>, K>(cells: &[T::Cell]) -> Vec<T> {
    let mut numbers = Vec::new();
    for cell in cells {
        numbers.push(T::from_cell(cell));
    }
    numbers
}

/// What these columns of the rows with a pivot become, when the cells above the pivots are cleared.
fn substituted<T: Pivot<K>, K>(
    rows: &[Vec<T::Cell>],
    pivots: &[usize],
    cols: &[usize],
) -> Vec<Vec<T::Cell>> {
    let part = |row: &Vec<T::Cell>| cols.iter().map(|&col| row[col].clone()).collect();
    let mut parts: Vec<Vec<T::Cell>> = rows[..pivots.len()].iter().map(part).collect();
    for (top, &pivot) in pivots.iter().enumerate().rev() {
        let (above, rest) = parts.split_at_mut(top);
        // Left of its pivot, a row is zero.
        let start = cols.partition_point(|&col| col < pivot);
        for (part, row) in above.iter_mut().zip(rows) {
            subtract_multiple::<T, K>(&mut part[start..], row[pivot].clone(), &rest[0][start..]);
        }
    }
    parts
}

fn subtract_multiple<T: Pivot<K>, K>(row: &mut [T::Cell], factor: T::Cell, pivot_row: &[T::Cell]) {
    vectorised(
        #[inline(always)]
        move || {
            for (cell, above) in row.iter_mut().zip(pivot_row) {
                *cell = T::minus_product(cell, &factor, above);
            }
        },
    );
}
