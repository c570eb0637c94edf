//! Linear programming: the greatest sum of `gains[j] * x[j]`, where no x is negative, and each row's
//! sum of `row[j] * x[j]` is at most its bound.
//!
//! For "at least", negate a row and its bound. For "equal", give both. To minimise, negate the gains.
//!
//! - Known as: linear programming, LP, linear optimisation.
//! - Needs: finite numbers, or it panics. Each row and each column may have its own scale. Two sums
//!   count as equal if they differ by less than 10⁻¹¹ of their terms, and the results usually have nine
//!   digits. If factors of both signs within the same rows and columns differ by 10⁶ or more, about one
//!   program in two thousand cancels more than that, and gets a wrong answer.
//! - Time: O(nm) a pivot. It usually takes about n + m pivots, and exponentially many at worst.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{maximise, NoOptimum};
//!
//! let best = maximise(&[3.0, 2.0], &[[1.0, 1.0], [1.0, 0.0]], &[4.0, 1.0]).unwrap();
//! assert_eq!((best.value, best.x), (9.0, vec![1.0, 3.0]));
//! assert_eq!(maximise(&[1.0], &[[1.0]], &[-1.0]).err(), Some(NoOptimum::Infeasible));
//! ```

use super::tableau::Tableau;

/// A best solution.
#[derive(Clone, Debug)]
pub struct Optimum {
    /// Its sum of gains.
    pub value: f64,
    /// Its variables.
    pub x: Vec<f64>,
    /// How fast the value grows with each bound. They solve the dual program.
    pub prices: Vec<f64>,
}

/// Why there is no best solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoOptimum {
    /// No x keeps to all the bounds.
    Infeasible,
    /// The sum can be as large as you like.
    Unbounded,
}

/// The best x. Each row has as many factors as there are gains.
#[track_caller]
pub fn maximise(
    gains: &[f64],
    rows: &[impl AsRef<[f64]>],
    bounds: &[f64],
) -> Result<Optimum, NoOptimum> {
    match Tableau::new(gains, rows, bounds).solved() {
        Ok(tableau) => Ok(tableau.optimum()),
        Err(NoOptimum::Infeasible) => Err(NoOptimum::Infeasible),
        // A way to gain for ever is of no use unless some x keeps to the bounds.
        Err(NoOptimum::Unbounded) => {
            Tableau::new(&vec![0.0; gains.len()], rows, bounds).solved()?;
            Err(NoOptimum::Unbounded)
        }
    }
}
