//! An Euler trail: a walk that takes each edge of a graph once, directed or not.
//!
//! - Known as: Eulerian path, Eulerian circuit, Hierholzer.
//! - Needs: a vertex. Those without edges do not count.
//! - Time: O(n + m).
//! - Proven on: yosupo-eulerian-trail-directed.
//!
//! ```
//! let graph = snippets::Graph::directed(3, &[(0, 1, 'a'), (2, 0, 'b')]);
//! let trail = graph.euler_trail().unwrap();
//! assert_eq!((trail.vertices, trail.weights), (vec![2, 0, 1], vec!['b', 'a']));
//! ```

use super::bounds::check_index;
use super::graph::{numbered, Graph};

/// A walk. It ends where it starts if the graph has such a trail.
#[derive(Clone, Debug)]
pub struct Trail<W> {
    /// The m + 1 vertices.
    pub vertices: Vec<usize>,
    /// The weights of the m edges between them.
    pub weights: Vec<W>,
}

impl<W: Copy + Default> Graph<W> {
    /// A trail from any vertex, if there is one.
    #[track_caller]
    pub fn euler_trail(&self) -> Option<Trail<W>> {
        let surpluses = self.surpluses();
        let forced = surpluses.iter().position(|&surplus| surplus > 0);
        let has_an_edge = |&vertex: &usize| self.edges(vertex).next().is_some();
        let start = forced.or((0..self.vertex_count()).find(has_an_edge)).unwrap_or(0);
        self.trail(start, &surpluses)
    }

    /// A trail from this vertex, if there is one.
    #[track_caller]
    pub fn euler_trail_from(&self, start: usize) -> Option<Trail<W>> {
        self.trail(start, &self.surpluses())
    }

    #[track_caller]
    fn trail(&self, start: usize, surpluses: &[i32]) -> Option<Trail<W>> {
        let n = self.vertex_count();
        check_index(start, n);
        let imbalance: u64 =
            surpluses.iter().map(|surplus| u64::from(surplus.unsigned_abs())).sum();
        if imbalance != 0 && (imbalance, surpluses[start]) != (2, 1) {
            return None;
        }
        if self.is_directed() {
            return self.walk(start, |_| true);
        }
        // An edge stands at both of its ends, and its index tells whether the other has used it.
        let edges = self.edge_list();
        let mut is_unused = vec![true; edges.len()];
        let by_index = Graph::undirected(n, &numbered(&edges));
        let trail = by_index.walk(start, |index| std::mem::take(&mut is_unused[index]))?;
        let weights = trail.weights.into_iter().map(|index| edges[index].2).collect();
        Some(Trail { vertices: trail.vertices, weights })
    }

    /// The walk goes on until it is stuck, and what it then backs out of is the trail, reversed.
    /// `take` gets an edge's weight, uses that edge up, and tells whether it was still free.
    fn walk(&self, start: usize, mut take: impl FnMut(W) -> bool) -> Option<Trail<W>> {
        let mut untried: Vec<_> = (0..self.vertex_count()).map(|from| self.edges(from)).collect();
        let mut trail = Trail { vertices: Vec::new(), weights: Vec::new() };
        let mut walk: Vec<(usize, W)> = vec![(start, W::default())];
        while let Some(&(here, came_by)) = walk.last() {
            if let Some(edge) = untried[here].find(|&(_, weight)| take(weight)) {
                walk.push(edge);
            } else {
                walk.pop();
                trail.vertices.push(here);
                trail.weights.push(came_by);
            }
        }
        // No edge led to the start.
        trail.weights.pop();
        trail.vertices.reverse();
        trail.weights.reverse();
        untried.iter_mut().all(|edges| edges.next().is_none()).then_some(trail)
    }

    /// For each vertex, its edges out less those in. Without directions, its degree's parity.
    fn surpluses(&self) -> Vec<i32> {
        let mut surpluses = vec![0; self.vertex_count()];
        for from in 0..self.vertex_count() {
            for to in self.neighbours(from) {
                if self.is_directed() {
                    surpluses[from] += 1;
                    surpluses[to] -= 1;
                } else {
                    surpluses[from] ^= 1;
                }
            }
        }
        surpluses
    }
}
