//! A linear system in which each equation has just an unknown and its two neighbours.
//!
//! - Known as: Thomas algorithm, band matrix, random walk on a line.
//! - Needs: `f64`, `Fraction`, or `Mint` with a prime modulus. It swaps rows, so the diagonal may hold
//!   zeros. Reals must not cancel more than twelve digits, as a long walk against its drift does: such a
//!   system counts as singular, or panics if its numbers are whole. `gauss` says more of the error.
//! - Time: O(n).
//! - Proven on: the random tests.
//!
//! ```
//! let rows = [[0.0, 2.0, 1.0], [1.0, 2.0, 1.0], [1.0, 2.0, 0.0]];
//! let x = snippets::solve_tridiagonal(&rows, &[4.0, 8.0, 8.0]).unwrap();
//! assert!((x[0] - 1.0_f64).abs() + (x[1] - 2.0).abs() + (x[2] - 3.0).abs() < 1e-12);
//! ```

use super::gauss::Pivot;
use std::array::from_fn;

/// The x with `a * x[i - 1] + b * x[i] + c * x[i + 1] == targets[i]` for each row `[a, b, c]`, unless
/// there is none or more than one. The first a and the last c are not read.
#[track_caller]
pub fn solve_tridiagonal<T: Pivot<K>, K>(rows: &[[T; 3]], targets: &[T]) -> Option<Vec<T>> {
    assert!(rows.len() == targets.len(), "{} rows have {} targets", rows.len(), targets.len());
    let zero = T::default().to_cell(0);
    // An equation is the factors of three unknowns in a row, and then its target.
    let equation = |at: usize| -> [T::Cell; 4] {
        let mut cells =
            from_fn(|k| rows[at].get(k).unwrap_or(&targets[at]).clone().to_cell(4 * at + k));
        if at + 1 == rows.len() {
            cells[2] = zero.clone();
        }
        cells
    };
    let moved_on = |[_, b, c, target]: [T::Cell; 4]| [b, c, zero.clone(), target];
    let mut solved: Vec<[T::Cell; 4]> = Vec::with_capacity(rows.len());
    let mut carried = (!rows.is_empty()).then(|| moved_on(equation(0)));
    while let Some(mut pivot) = carried {
        let mut next = (solved.len() + 1 < rows.len()).then(|| equation(solved.len() + 1));
        if let Some(better) = next.as_mut().filter(|next| T::merit(&next[0]) > T::merit(&pivot[0]))
        {
            std::mem::swap(better, &mut pivot);
        }
        if T::merit(&pivot[0]) == 0.0 {
            return None;
        }
        T::normalise(&mut pivot);
        carried =
            next.map(|next| moved_on(from_fn(|k| T::minus_product(&next[k], &next[0], &pivot[k]))));
        solved.push(pivot);
    }
    let (mut unknowns, mut later) = (Vec::with_capacity(rows.len()), [zero.clone(), zero]);
    for [_, b, c, target] in solved.iter().rev() {
        let unknown = T::minus_product(&T::minus_product(target, b, &later[0]), c, &later[1]);
        unknowns.push(T::from_cell(&unknown));
        later = [unknown, later[0].clone()];
    }
    unknowns.reverse();
    Some(unknowns)
}
