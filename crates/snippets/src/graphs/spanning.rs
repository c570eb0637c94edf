//! A minimum spanning tree, or a forest if the graph is not connected.
//!
//! - Known as: MST, Kruskal, Prim.
//! - Needs: nothing. Directions do not count. The graph is connected if it gives n - 1 edges.
//! - Time: O(m log m).
//! - Proven on: yosupo-minimum-spanning-tree.
//!
//! ```
//! let graph = snippets::Graph::undirected(3, &[(0, 1, 5), (1, 2, 3), (0, 2, 4)]);
//! assert_eq!(graph.spanning_forest(), [(1, 2, 3), (0, 2, 4)]);
//! ```

use super::disjoint_sets::DisjointSets;
use super::graph::Graph;

impl<W: Copy + Default> Graph<W> {
    /// Its edges, the lightest first.
    pub fn spanning_forest(&self) -> Vec<(usize, usize, W)>
    where
        W: Ord,
    {
        self.spanning_forest_by(|weight| weight)
    }

    /// The same by a cost of each weight. `Reverse` gives a maximum spanning forest.
    pub fn spanning_forest_by<C: Ord>(&self, cost_of: impl Fn(W) -> C) -> Vec<(usize, usize, W)> {
        let mut edges = self.edge_list();
        edges.sort_by_cached_key(|&(_, _, weight)| cost_of(weight));
        let mut sets = DisjointSets::new(self.vertex_count());
        edges.retain(|&(a, b, _)| sets.join(a, b));
        edges
    }
}
