//! Random permutations, distinct values, trees and graphs, for a stress test's generator.
//!
//! Vertices are `0..n`. Their names, the edges' order and the edges' directions are all shuffled.
//!
//! - Known as: test generator, random tree, random graph.
//! - Needs: enough values or pairs to choose from, or it panics. A tree needs a vertex.
//! - Time: O(log) for each value or edge.
//! - Proven on: the random tests.
//!
//! ```
//! let mut rng = snippets::Rng::new(7);
//! assert_eq!((rng.tree(5).len(), rng.connected_graph(5, 7).len()), (4, 7));
//! assert_eq!(rng.distinct(3, 1..=3).iter().sum::<usize>(), 6);
//! ```

use super::bounded::span;
use super::rng::Rng;
use std::collections::BTreeSet;
use std::ops::RangeBounds;

type Edges = Vec<(usize, usize)>;

impl Rng {
    /// `0..n` in a random order.
    #[track_caller]
    pub fn permutation(&mut self, n: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..n).collect();
        self.shuffle(&mut order);
        order
    }

    /// So many different numbers of a range, in a random order.
    #[track_caller]
    pub fn distinct(&mut self, count: usize, range: impl RangeBounds<usize>) -> Vec<usize> {
        let range = span(range);
        let fits = count as i128 <= (range.end - range.start).max(0);
        assert!(fits, "{:?} has fewer than {} numbers", range, count);
        // Each draw is from one more number, which stands in for a repeat. So none is drawn again.
        let mut chosen = BTreeSet::new();
        for later in (0..count).rev() {
            let newest = (range.end - 1) as usize - later;
            if !chosen.insert(self.range(range.start as usize..=newest)) {
                chosen.insert(newest);
            }
        }
        let mut numbers: Vec<usize> = chosen.into_iter().collect();
        self.shuffle(&mut numbers);
        numbers
    }

    /// A tree of some shape: a path, a star, a binary tree, a deep one or a shallow one.
    #[track_caller]
    pub fn tree(&mut self, n: usize) -> Edges {
        // The path and the star are the two ends of the draw, which `SIZE=max` tries.
        match self.below(8) {
            0 => self.path(n),
            1 => self.tree_by(n, |_, child| (child - 1) / 2),
            2 | 3 => self.tree_by(n, |rng, child| rng.range(child.saturating_sub(3)..child)),
            4..=6 => self.tree_by(n, |rng, child| rng.below(child)),
            _ => self.star(n),
        }
    }

    /// A tree that is one path.
    #[track_caller]
    pub fn path(&mut self, n: usize) -> Edges {
        self.tree_by(n, |_, child| child - 1)
    }

    /// A tree whose edges all share a vertex.
    #[track_caller]
    pub fn star(&mut self, n: usize) -> Edges {
        self.tree_by(n, |_, _| 0)
    }

    #[track_caller]
    fn tree_by(&mut self, n: usize, parent_of: impl Fn(&mut Self, usize) -> usize) -> Edges {
        assert!(n > 0, "a tree needs a vertex");
        let edges = (1..n).map(|child| (parent_of(self, child), child)).collect();
        self.disguised(n, edges)
    }

    /// `m` edges, with no loop, and no two between the same vertices.
    #[track_caller]
    pub fn graph(&mut self, n: usize, m: usize) -> Edges {
        self.filled_up(n, m, Vec::new())
    }

    /// The same, but connected.
    #[track_caller]
    pub fn connected_graph(&mut self, n: usize, m: usize) -> Edges {
        assert!(m + 1 >= n, "{} edges cannot connect {} vertices", m, n);
        let tree = self.tree(n);
        self.filled_up(n, m, tree)
    }

    #[track_caller]
    fn filled_up(&mut self, n: usize, m: usize, edges: Edges) -> Edges {
        let pairs = n as u128 * n.saturating_sub(1) as u128 / 2;
        assert!(m as u128 <= pairs, "{} vertices have room for only {} edges", n, pairs);
        let ascending = |(a, b): (usize, usize)| (a.min(b), a.max(b));
        let mut chosen: BTreeSet<(usize, usize)> = edges.into_iter().map(ascending).collect();
        while chosen.len() < m {
            let (a, b) = self.pair(n);
            if a != b {
                chosen.insert(ascending((a, b)));
            }
        }
        self.disguised(n, chosen.into_iter().collect())
    }

    fn pair(&mut self, n: usize) -> (usize, usize) {
        (self.below(n), self.below(n))
    }

    fn disguised(&mut self, n: usize, mut edges: Edges) -> Edges {
        let names = self.permutation(n);
        for edge in &mut edges {
            let (a, b) = (names[edge.0], names[edge.1]);
            *edge = if self.percent(50) { (a, b) } else { (b, a) };
        }
        self.shuffle(&mut edges);
        edges
    }
}
