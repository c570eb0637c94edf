//! All distances in a `Graph`, in one call: `graph.bfs(source)` and `graph.dijkstra(source)`.
//!
//! - Needs: for `dijkstra`, weights that are integers, or tuples with `tuple_costs`. A negative one
//!   panics.
//! - Time: that of `Bfs` or `Dijkstra`.
//! - Proven on: leetcode-863.
//!
//! ```
//! let graph = snippets::Graph::directed(4, &[(0, 1, 5), (1, 2, 5), (0, 2, 11)]);
//! assert_eq!(graph.bfs(0).distance_to(2), Some(1));
//! assert_eq!(graph.dijkstra(0).distance_to(2), Some(10));
//! assert_eq!(graph.reversed().dijkstra(2).distance_to(3), None);
//! ```

use super::bfs::Bfs;
use super::cost::Cost;
use super::dense::Dense;
use super::dijkstra::{Dijkstra, Waiting};
use super::graph::Graph;
use std::convert::TryInto;

impl<W: Copy + Default> Graph<W> {
    /// The fewest edges from `source` to each vertex, or `INF`. Weights do not count.
    #[track_caller]
    pub fn bfs(&self, source: usize) -> Dense<usize, u32> {
        let mut bfs = Bfs::new(Dense::new(self.vertex_count()));
        bfs.push(source);
        while let Some((here, _)) = bfs.pop() {
            for next in self.neighbours(here) {
                bfs.push(next);
            }
        }
        bfs.store
    }

    /// Runs a search to its end. `cost_of` refuses a negative weight.
    #[track_caller]
    pub(super) fn run<C: Cost>(
        &self,
        mut search: Dijkstra<Dense<usize, C>, impl Waiting<C, usize>>,
        source: usize,
        cost_of: impl Fn(W) -> Option<C>,
    ) -> Dense<usize, C> {
        search.push(source, C::ZERO);
        while let Some((here, _)) = search.pop() {
            for (next, weight) in self.edges(here) {
                search.push(next, cost_of(weight).expect("a weight is negative: use `Spfa`"));
            }
        }
        search.store
    }
}

impl<W: Length> Graph<W> {
    /// The least sum of weights from `source` to each vertex, or `INF64`.
    #[track_caller]
    pub fn dijkstra(&self, source: usize) -> Dense<usize, u64> {
        let search = Dijkstra::new(Dense::new(self.vertex_count()));
        self.run(search, source, |weight| weight.try_into().ok())
    }
}

/// An integer that can be the length of an edge.
pub trait Length: Copy + Default + TryInto<u64> {}

impl Length for u8 {}
impl Length for u16 {}
impl Length for u32 {}
impl Length for u64 {}
impl Length for usize {}
impl Length for i32 {}
impl Length for i64 {}
