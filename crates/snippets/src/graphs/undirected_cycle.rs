//! Finds a cycle of an undirected graph. For a directed graph, see `topological`.
//!
//! - Known as: round trip, forest check.
//! - Needs: `Graph::undirected`, or it panics. A loop is a cycle, and so are two parallel edges.
//! - Time: O(n + m).
//! - Proven on: yosupo-cycle-detection-undirected.
//!
//! ```
//! use snippets::{numbered, Graph};
//!
//! let graph = Graph::undirected(3, &numbered(&[(0, 1), (1, 2), (2, 1)]));
//! assert_eq!(graph.undirected_cycle(), Some(vec![(1, 1), (2, 2)]));
//! ```

use super::graph::Graph;

/// How the search came to a vertex.
#[derive(Clone, Copy)]
struct Arrival<W> {
    parent: u32,
    weight: W,
}

const UNSEEN: u32 = u32::MAX;

impl<W: Copy + Default> Graph<W> {
    /// A simple cycle, if there is one: each vertex, with the weight of its edge to the next.
    #[track_caller]
    pub fn undirected_cycle(&self) -> Option<Vec<(usize, W)>> {
        assert!(!self.is_directed(), "for a cycle of a directed graph, use `topological_order`");
        let n = self.vertex_count();
        let mut arrivals = vec![Arrival { parent: UNSEEN, weight: W::default() }; n];
        let mut waiting = Vec::new();
        for root in 0..n {
            if arrivals[root].parent == UNSEEN {
                arrivals[root].parent = root as u32;
                waiting.push(root);
            }
            while let Some(here) = waiting.pop() {
                for (next, weight) in self.edges(here) {
                    if arrivals[next].parent == UNSEEN {
                        arrivals[next] = Arrival { parent: here as u32, weight };
                        waiting.push(next);
                    } else if here == root || next != arrivals[here].parent as usize {
                        // A second edge to the parent would have been found from there.
                        return Some(closed_by(&arrivals, next, here, weight));
                    }
                }
            }
        }
        None
    }
}

/// The cycle that goes down the search tree to `from`, over an edge to `to`, and up again.
fn closed_by<W: Copy>(
    arrivals: &[Arrival<W>],
    from: usize,
    to: usize,
    weight: W,
) -> Vec<(usize, W)> {
    let parent =
        |&vertex: &usize| Some(arrivals[vertex].parent as usize).filter(|&up| up != vertex);
    let climb = |vertex: usize| std::iter::successors(Some(vertex), parent).collect::<Vec<usize>>();
    let (mut down, mut up) = (climb(from), climb(to));
    while !down.is_empty() && down.last() == up.last() {
        down.pop();
        up.pop();
    }
    let into = |&vertex: &usize| (arrivals[vertex].parent as usize, arrivals[vertex].weight);
    let out_of = |&vertex: &usize| (vertex, arrivals[vertex].weight);
    down.iter().rev().map(into).chain([(from, weight)]).chain(up.iter().map(out_of)).collect()
}
