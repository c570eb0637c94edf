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
        let forced = self.surpluses().iter().position(|&surplus| surplus > 0);
        let has_an_edge = |&vertex: &usize| self.edges(vertex).next().is_some();
        self.euler_trail_from(forced.or((0..self.vertex_count()).find(has_an_edge)).unwrap_or(0))
    }

    /// A trail from this vertex, if there is one.
    #[track_caller]
    pub fn euler_trail_from(&self, start: usize) -> Option<Trail<W>> {
        let n = self.vertex_count();
        check_index(start, n);
        let surpluses = self.surpluses();
        let imbalance: i64 = surpluses.iter().map(|surplus| surplus.abs()).sum();
        if imbalance != 0 && (imbalance, surpluses[start]) != (2, 1) {
            return None;
        }
        let edges = self.edge_list();
        let build = if self.is_directed() { Graph::directed } else { Graph::undirected };
        let by_index: Graph<usize> = build(n, &numbered(&edges));
        let mut untried: Vec<_> = (0..n).map(|vertex| by_index.edges(vertex)).collect();
        let mut is_used = vec![false; edges.len()];

        // The walk goes on until it is stuck, and what it then backs out of is the trail, reversed.
        let mut trail = Trail { vertices: Vec::new(), weights: Vec::new() };
        let mut walk: Vec<(usize, Option<usize>)> = vec![(start, None)];
        while let Some(&(here, came_by)) = walk.last() {
            if let Some((next, index)) = untried[here].find(|&(_, index)| !is_used[index]) {
                is_used[index] = true;
                walk.push((next, Some(index)));
            } else {
                walk.pop();
                trail.vertices.push(here);
                trail.weights.extend(came_by.map(|index| edges[index].2));
            }
        }
        trail.vertices.reverse();
        trail.weights.reverse();
        (trail.weights.len() == edges.len()).then_some(trail)
    }

    /// For each vertex, its edges out less those in. Without directions, its degree's parity.
    fn surpluses(&self) -> Vec<i64> {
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
