//! Random graphs, and Bellman-Ford to say what is right on them.

use snippets::Rng;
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
