//! The simplex method's table, and its pivots.
//!
//! It adds μ times a random *nudge* to each bound and cost, so that the basis is best for a large μ,
//! and pivots while μ falls to 0. That needs no first phase, and no two steps tie.
//!
//! - Known as: parametric self-dual method.
//! - Needs: finite numbers.
//! - Time: O(nm) a pivot.
//! - Proven on: the random tests.

use super::rng::Rng;
use super::simplex::{NoOptimum, Optimum};

/// A cell that has cancelled to this share of its largest term is 0.
const TOLERANCE: f64 = 1e-11;

const MOST_REBUILDS: usize = 4;

#[derive(Clone, Copy, Default)]
struct Cell {
    value: f64,
    /// The largest term that has gone into it.
    size: f64,
}

impl Cell {
    fn new(value: f64, size: f64) -> Self {
        if value.abs() > TOLERANCE * size {
            Self { value, size }
        } else {
            Self::default()
        }
    }
}

/// Row i says that its basic variable is its bound, less its cells times the other variables.
/// After the m rows come the negated gains, and their nudges. After the n columns come the bounds,
/// and theirs.
#[derive(Clone)]
pub struct Tableau {
    cells: Vec<Vec<Cell>>,
    /// The variable of each row and of each column. Variable n + i is what row i leaves unused.
    basic: Vec<usize>,
    others: Vec<usize>,
}

impl Tableau {
    #[track_caller]
    pub fn new(gains: &[f64], rows: &[impl AsRef<[f64]>], bounds: &[f64]) -> Self {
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

    /// A best table for the same program.
    pub fn solved(&self) -> Result<Self, NoOptimum> {
        let mut tableau = self.clone();
        let mut verdict = tableau.optimise();
        // Rounding builds up over many pivots, so a verdict must hold on a table that is made afresh.
        for _ in 0..MOST_REBUILDS {
            tableau = self.with_basis(&tableau.basic);
            tableau.weigh_against(self);
            let basis = tableau.basic.clone();
            verdict = tableau.optimise();
            if tableau.basic == basis {
                break;
            }
        }
        verdict.map(|()| tableau)
    }

    /// A copy in which these variables are basic. It takes the fewest pivots, each on the largest cell.
    fn with_basis(&self, basis: &[usize]) -> Self {
        let mut tableau = self.clone();
        let mut is_wanted = vec![false; basis.len() + self.others.len()];
        basis.iter().for_each(|&variable| is_wanted[variable] = true);
        loop {
            let mut best = (0.0, 0, 0);
            for row in (0..basis.len()).filter(|&row| !is_wanted[tableau.basic[row]]) {
                for col in (0..self.others.len()).filter(|&col| is_wanted[tableau.others[col]]) {
                    let size = tableau.cells[row][col].value.abs();
                    if size > best.0 {
                        best = (size, row, col);
                    }
                }
            }
            if best.0 == 0.0 {
                return tableau;
            }
            tableau.pivot(best.1, best.2);
        }
    }

    /// A bound is a sum of multiples of the first table's bounds, and a cost one of its costs. Those
    /// terms tell what is 0 but for rounding, even if the pivots have never added them directly.
    fn weigh_against(&mut self, first: &Self) {
        let (m, n) = (self.basic.len(), self.others.len());
        let bound =
            |variable: usize| variable.checked_sub(n).map_or(0.0, |row| first.cells[row][n].size);
        let cost = |variable: usize| if variable < n { first.cells[m][variable].size } else { 0.0 };
        for row in &mut self.cells[..m] {
            let terms =
                row.iter().zip(&self.others).map(|(cell, &other)| cell.value.abs() * bound(other));
            row[n] = Cell::new(row[n].value, terms.fold(row[n].size, f64::max));
        }
        for col in 0..n {
            let rows = self.cells.iter().zip(&self.basic);
            let terms = rows.map(|(row, &basic)| row[col].value.abs() * cost(basic));
            let Cell { value, size } = self.cells[m][col];
            self.cells[m][col] = Cell::new(value, terms.fold(size, f64::max));
        }
    }

    fn optimise(&mut self) -> Result<(), NoOptimum> {
        let (m, n) = (self.basic.len(), self.others.len());
        let mut rng = Rng::new(1);
        for step in 0.. {
            // Should rounding have led it in a circle, new nudges lead it out.
            if step % (20 * (m + n + 1)) == 0 {
                self.draw_nudges(&mut rng);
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
    fn draw_nudges(&mut self, rng: &mut Rng) {
        let (m, n) = (self.basic.len(), self.others.len());
        let mut nudge = |sizes: f64| {
            let value = rng.real(1.0..2.0) * if sizes > 0.0 { sizes } else { 1.0 };
            Cell { value, size: value }
        };
        // If x already keeps to the bounds, their nudges only break ties, so that it goes on doing so.
        let weight =
            if self.cells[..m].iter().all(|row| row[n].value >= 0.0) { 1e-30 } else { 1.0 };
        for row in &mut self.cells[..m] {
            row[n + 1] = nudge(weight * row[..n].iter().map(|cell| cell.value.abs()).sum::<f64>());
        }
        for col in 0..n {
            self.cells[m + 1][col] =
                nudge(self.cells[..m].iter().map(|row| row[col].value.abs()).sum());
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
                let size = cell.size.max((factor * above.value).abs());
                *cell = Cell::new(cell.value - factor * above.value, size);
            }
        }
        self.cells[row] = leading;
        std::mem::swap(&mut self.basic[row], &mut self.others[col]);
    }

    pub fn optimum(&self) -> Optimum {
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

/// Among some values with their nudges, the one that turns negative first as μ falls, and that μ.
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
