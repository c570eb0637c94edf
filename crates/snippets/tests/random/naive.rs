//! Random graphs and mazes, and Bellman-Ford to say what is right on them.

use snippets::{Cell, Grid, Rng};
use std::ops::RangeInclusive;

/// A directed graph. Small ones are full of loops, parallel edges and unreachable vertices.
pub struct Net {
    pub n: usize,
    pub edges: Vec<(usize, usize, i64)>,
}

impl Net {
    /// One in twenty is large enough to make a search's arrays grow.
    pub fn random(rng: &mut Rng, costs: RangeInclusive<i64>) -> Self {
        let (n, degree) = if rng.percent(5) { (700, 8) } else { (rng.range(1..=12), 3) };
        Self::sized(rng, n, degree, costs)
    }

    pub fn sized(rng: &mut Rng, n: usize, degree: usize, costs: RangeInclusive<i64>) -> Self {
        let count = rng.range(0..=n * degree);
        let edge = |_| (rng.below(n), rng.below(n), rng.signed(costs.clone()));
        Self { n, edges: (0..count).map(edge).collect() }
    }

    /// A grid's cells, by number. `cost` prices a step between two values, or forbids it.
    pub fn of_grid(grid: &Grid<u8>, reach: usize, cost: impl Fn(u8, u8) -> Option<i64>) -> Self {
        let mut edges = Vec::new();
        for from in grid.cells() {
            let (row, col) = grid.row_col(from);
            for r in row.saturating_sub(1)..(row + 2).min(grid.space.rows) {
                for c in col.saturating_sub(1)..(col + 2).min(grid.space.cols) {
                    let to = grid.at(r, c);
                    let is_a_step = (1..=reach).contains(&(r.abs_diff(row) + c.abs_diff(col)));
                    let price = cost(grid[from], grid[to]).filter(|_| is_a_step);
                    edges.extend(price.map(|price| (from.0 as usize, to.0 as usize, price)));
                }
            }
        }
        Self { n: grid.values.len(), edges }
    }

    /// For each cell, by number. A source that is a `#` counts for nothing.
    pub fn cell_distances(&self, grid: &Grid<u8>, sources: &[Cell]) -> Vec<Option<u32>> {
        let open = sources.iter().filter(|&&cell| grid[cell] != b'#');
        let best = self.distances(&open.map(|cell| cell.0 as usize).collect::<Vec<_>>()).unwrap();
        best.into_iter().map(|distance| distance.map(|it| it as u32)).collect()
    }

    pub fn sources(&self, rng: &mut Rng) -> Vec<usize> {
        (0..rng.range(1..=3)).map(|_| rng.below(self.n)).collect()
    }

    pub fn moves(&self, from: usize) -> Vec<(usize, i64)> {
        self.edges.iter().filter(|edge| edge.0 == from).map(|edge| (edge.1, edge.2)).collect()
    }

    pub fn neighbours(&self, from: usize) -> Vec<usize> {
        self.moves(from).into_iter().map(|(to, _)| to).collect()
    }

    pub fn reversed(&self) -> Self {
        Self { n: self.n, edges: self.edges.iter().map(|&(a, b, cost)| (b, a, cost)).collect() }
    }

    pub fn both_ways(mut self) -> Self {
        self.edges.extend(self.reversed().edges);
        self
    }

    /// `None` if the sources reach a negative cycle.
    pub fn distances(&self, sources: &[usize]) -> Option<Vec<Option<i64>>> {
        let mut best: Vec<_> = (0..self.n).map(|it| sources.contains(&it).then_some(0)).collect();
        for _ in 0..=self.n {
            let before = best.clone();
            for &(from, to, cost) in &self.edges {
                best[to] = best[from].map(|it| it + cost).into_iter().chain(best[to]).min();
            }
            if best == before {
                return Some(best);
            }
        }
        None
    }

    /// The cost of a path from a source to the goal. Panics if it is no such path.
    pub fn cost(&self, path: &[usize], sources: &[usize], goal: usize) -> i64 {
        assert!(sources.contains(&path[0]) && path.last() == Some(&goal), "wrong ends: {path:?}");
        let step = |pair: &[usize]| {
            let costs = self.moves(pair[0]).into_iter().filter(|it| it.0 == pair[1]);
            costs.map(|it| it.1).min().expect("a step is no edge")
        };
        path.windows(2).map(step).sum()
    }

    /// Checks all that a search popped: each reachable state once, nearest first, at its distance.
    pub fn check_pops(&self, sources: &[usize], pops: &[(usize, i64)]) {
        assert!(pops.windows(2).all(|pair| pair[0].1 <= pair[1].1), "a distance fell");
        let mut found = vec![None; self.n];
        for &(state, distance) in pops {
            assert_eq!(found[state].replace(distance), None, "{state} came twice");
        }
        assert_eq!(Some(found), self.distances(sources));
    }

    pub fn check_paths(&self, sources: &[usize], path_to: impl Fn(usize) -> Option<Vec<usize>>) {
        for (goal, distance) in self.distances(sources).unwrap().into_iter().enumerate().take(20) {
            assert_eq!(path_to(goal).map(|path| self.cost(&path, sources, goal)), distance);
        }
    }
}

/// A grid of these symbols, with sides of up to `longest`.
pub fn maze(rng: &mut Rng, longest: usize, symbols: &str) -> Grid<u8> {
    let (rows, cols) = (rng.range(1..=longest), rng.range(1..=longest));
    Grid::parse(&(0..rows).map(|_| rng.text(cols, symbols)).collect::<Vec<_>>())
}

pub fn any_cell(rng: &mut Rng, grid: &Grid<u8>) -> Cell {
    grid.at(rng.below(grid.space.rows), rng.below(grid.space.cols))
}

/// The cost of a step in a plain maze.
pub fn unless_into_a_wall(_from: u8, to: u8) -> Option<i64> {
    (to != b'#').then_some(1)
}
