//! Breadth-first search of a `Graph`, in one call. For its weights, see `dijkstra`.
//!
//! - Known as: graph BFS, fewest edges.
//! - Needs: a source among the vertices, or it panics.
//! - Time: O(n + m).
//! - Proven on: leetcode-863.
//!
//! ```
//! use snippets::{Distances, Graph};
//!
//! let distances: Distances = Graph::undirected(4, &[(0, 1), (1, 2)]).bfs(0);
//! assert_eq!((distances[2], distances.distance_to(3)), (2, None));
//! assert_eq!(Graph::directed(2, &[(0, 1)]).bfs(0).iter().max(), Some(&1));
//! ```

use super::dense::{Dense, Distances};
use super::graph::Graph;
use super::marks::INF;
use std::collections::VecDeque;

impl<W: Copy + Default> Graph<W> {
    /// The fewest edges from `source` to each vertex, or `INF`. Weights do not count.
    #[track_caller]
    pub fn bfs(&self, source: usize) -> Distances {
        let mut distances = Dense::filled(self.vertex_count(), INF);
        distances[source] = 0;
        let mut queue = VecDeque::from([source]);
        while let Some(here) = queue.pop_front() {
            for next in self.neighbours(here) {
                if distances[next] == INF {
                    distances[next] = distances[here] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }
}
