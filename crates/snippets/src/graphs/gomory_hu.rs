//! A tree that holds a minimum cut for every pair of vertices of an undirected graph.
//!
//! The lightest edge on the tree's path between two vertices has the weight of their minimum cut.
//! Without that edge, the tree falls into the two sides of such a cut.
//!
//! - Known as: Gomory–Hu tree, cut tree, Gusfield, all pairs maximum flow.
//! - Needs: `Graph::undirected`, and what `max_flow` does, or it panics.
//! - Time: n - 1 maximum flows.
//! - Proven on: the random tests.
//!
//! ```
//! let graph = snippets::Graph::undirected(3, &[(0, 1, 5), (1, 2, 2), (2, 0, 1)]);
//! assert_eq!(graph.gomory_hu(), [(1, 0, 6), (2, 1, 3)]);
//! ```

use super::graph::Graph;
use super::whole::Whole;

impl<W: Copy + Default> Graph<W> {
    /// The edges of the tree, as `(a, b, cut)`. The weights are the capacities.
    #[track_caller]
    pub fn gomory_hu(&self) -> Vec<(usize, usize, i64)>
    where
        W: Whole,
    {
        self.gomory_hu_by(|weight| weight)
    }

    /// Like `gomory_hu`, but a closure such as `|_| 1` gives the capacity of each weight.
    #[track_caller]
    pub fn gomory_hu_by<C: Whole>(&self, capacity_of: impl Fn(W) -> C) -> Vec<(usize, usize, i64)> {
        assert!(!self.is_directed(), "a Gomory–Hu tree needs `Graph::undirected`");
        let n = self.vertex_count();
        let (mut parents, mut cuts) = (vec![0; n], vec![0; n]);
        for vertex in 1..n {
            let parent = parents[vertex];
            let flow = self.max_flow_by(vertex, parent, &capacity_of);
            cuts[vertex] = flow.value;
            // Each other neighbour of the parent in the tree goes with its side of the cut.
            for other in (1..n).filter(|&other| other != vertex && flow.is_source_side(other)) {
                if parents[other] == parent {
                    parents[other] = vertex;
                }
            }
            if flow.is_source_side(parents[parent]) {
                (parents[vertex], parents[parent]) = (parents[parent], vertex);
                cuts.swap(vertex, parent);
            }
        }
        (1..n).map(|vertex| (vertex, parents[vertex], cuts[vertex])).collect()
    }
}
