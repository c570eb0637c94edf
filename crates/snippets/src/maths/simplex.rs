//! Linear programming: the greatest sum of `gains[j] * x[j]`, where no x is negative, and each row's
//! sum of `row[j] * x[j]` is at most its bound.
//!
//! For "at least", negate a row and its bound. For "equal", give both. To minimise, negate the gains.
//!
//! It adds μ times a random slack to each bound and gain, so that x = 0 is best for a large μ, and
//! pivots while μ falls to 0. That needs no first phase, and no two steps tie.
//!
//! - Known as: linear programming, LP, linear optimisation.
//! - Needs: finite numbers, of any sizes, or it panics. Two sums count as equal if they differ by less
//!   than 10⁻¹¹ of their terms. The results usually have nine digits or more.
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

use super::rng::Rng;

/// A cell that has cancelled to this share of its largest term is 0.
const TOLERANCE: f64 = 1e-11;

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
    let mut tableau = Tableau::new(gains, rows, bounds);
    match tableau.optimise() {
        Ok(()) => Ok(tableau.optimum()),
        Err(NoOptimum::Infeasible) => Err(NoOptimum::Infeasible),
        // A way to gain for ever is of no use unless some x keeps to the bounds.
        Err(NoOptimum::Unbounded) => {
            Tableau::new(&vec![0.0; gains.len()], rows, bounds).optimise()?;
            Err(NoOptimum::Unbounded)
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Cell {
    value: f64,
    /// The largest term that has gone into it.
    size: f64,
}

/// Row i says that its basic variable is its bound, less its cells times the other variables.
/// After the m rows come the negated gains and their slacks. After the n columns come the bounds and theirs.
struct Tableau {
    cells: Vec<Vec<Cell>>,
    /// The variable of each row and of each column. Variable n + i is what row i leaves unused.
    basic: Vec<usize>,
    others: Vec<usize>,
}

impl Tableau {
    #[track_caller]
    fn new(gains: &[f64], rows: &[impl AsRef<[f64]>], bounds: &[f64]) -> Self {
        let (m, n) = (rows.len(), gains.len());
        assert!(m == bounds.len(), "{} rows have {} bounds", m, bounds.len());
        let mut numbers: Vec<Vec<f64>> = Vec::new();
        for (row, &bound) in rows.iter().map(AsRef::as_ref).zip(bounds) {
            assert!(row.len() == n, "a row has {} factors for {} gains", row.len(), n);
            numbers.push([row, &[bound, 0.0]].concat());
        }
        numbers.push(gains.iter().map(|gain| -gain).chain([0.0; 2]).collect());
        numbers.push(vec![0.0; n + 2]);
        assert!(
            numbers.iter().flatten().all(|number| number.is_finite()),
            "a number is not finite"
        );
        let cell = |&value: &f64| Cell { value, size: value.abs() };
        let cells = numbers.iter().map(|row| row.iter().map(cell).collect()).collect();
        Self { cells, basic: (n..n + m).collect(), others: (0..n).collect() }
    }

    fn optimise(&mut self) -> Result<(), NoOptimum> {
        let (m, n) = (self.basic.len(), self.others.len());
        let mut rng = Rng::new(1);
        for step in 0.. {
            // Should rounding have led it in a circle, new slacks lead it out.
            if step % (20 * (m + n + 1)) == 0 {
                self.draw_slacks(&mut rng);
            }
            let bound = |row: usize| (self.cells[row][n].value, self.cells[row][n + 1].value);
            let cost = |col: usize| (self.cells[m][col].value, self.cells[m + 1][col].value);
            let (row, col) = match (first_to_fail(m, bound), first_to_fail(n, cost)) {
                (None, None) => break,
                (Some((mu, row)), failing) if failing.map_or(true, |col| mu >= col.0) => {
                    let col = tightest(n, mu, cost, |col| -self.cells[row][col].value);
                    (row, col.ok_or(NoOptimum::Infeasible)?)
                }
                (_, failing) => {
                    let (mu, col) = failing.expect("a row or a column fails");
                    let row = tightest(m, mu, bound, |row| self.cells[row][col].value);
                    (row.ok_or(NoOptimum::Unbounded)?, col)
                }
            };
            self.pivot(row, col);
        }
        Ok(())
    }

    /// Each is about as large as the cells of its row or column.
    fn draw_slacks(&mut self, rng: &mut Rng) {
        let (m, n) = (self.basic.len(), self.others.len());
        let mut slack = |sizes: f64| {
            let value = rng.real(1.0..2.0) * if sizes > 0.0 { sizes } else { 1.0 };
            Cell { value, size: value }
        };
        for row in &mut self.cells[..m] {
            row[n + 1] = slack(row[..n].iter().map(|cell| cell.value.abs()).sum());
        }
        for col in 0..n {
            self.cells[m + 1][col] =
                slack(self.cells[..m].iter().map(|row| row[col].value.abs()).sum());
        }
    }

    /// Swaps the variables of a row and a column.
    fn pivot(&mut self, row: usize, col: usize) {
        let mut leading = std::mem::take(&mut self.cells[row]);
        let divisor = std::mem::replace(&mut leading[col], Cell { value: 1.0, size: 1.0 }).value;
        for cell in &mut leading {
            *cell = Cell { value: cell.value / divisor, size: cell.size / divisor.abs() };
        }
        for other in self.cells.iter_mut().filter(|other| !other.is_empty()) {
            let factor = std::mem::take(&mut other[col]).value;
            if factor == 0.0 {
                continue;
            }
            for (cell, above) in other.iter_mut().zip(&leading) {
                let (value, size) =
                    (cell.value - factor * above.value, (factor * above.value).abs());
                let size = if size > cell.size { size } else { cell.size };
                *cell = if value.abs() > TOLERANCE * size {
                    Cell { value, size }
                } else {
                    Cell::default()
                };
            }
        }
        self.cells[row] = leading;
        std::mem::swap(&mut self.basic[row], &mut self.others[col]);
    }

    fn optimum(&self) -> Optimum {
        let (m, n) = (self.basic.len(), self.others.len());
        // Adding zero turns -0 into 0.
        let at = |row: usize, col: usize| self.cells[row][col].value + 0.0;
        let (mut x, mut prices) = (vec![0.0; n + m], vec![0.0; n + m]);
        self.basic.iter().enumerate().for_each(|(row, &variable)| x[variable] = at(row, n));
        self.others.iter().enumerate().for_each(|(col, &variable)| prices[variable] = at(m, col));
        x.truncate(n);
        Optimum { value: at(m, n), x, prices: prices.split_off(n) }
    }
}

/// Among some values with their slacks, the one that turns negative first as μ falls, and that μ.
fn first_to_fail(count: usize, entry: impl Fn(usize) -> (f64, f64)) -> Option<(f64, usize)> {
    let failing = (0..count).filter(|&at| entry(at).0 < 0.0);
    let crossings = failing.map(|at| (-entry(at).0 / entry(at).1.abs().max(1e-100), at));
    crossings.max_by(|a, b| a.0.total_cmp(&b.0))
}

/// The entry that reaches 0 first, if each falls at its rate.
fn tightest(
    count: usize,
    mu: f64,
    entry: impl Fn(usize) -> (f64, f64),
    rate: impl Fn(usize) -> f64,
) -> Option<usize> {
    let time = |at: usize| (entry(at).0 + mu * entry(at).1) / rate(at);
    (0..count).filter(|&at| rate(at) > 0.0).min_by(|&a, &b| time(a).total_cmp(&time(b)))
}
