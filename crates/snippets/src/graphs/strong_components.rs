//! The strongly connected components of a directed graph, in topological order, and their graph.
//!
//! - Known as: SCC, Tarjan, Kosaraju, condensation, strongly connected components.
//! - Needs: `Graph::directed`, or it panics.
//! - Time: O(n + m).
//! - Proven on: yosupo-scc, yosupo-two-sat.
//!
//! ```
//! let graph = snippets::Graph::directed(3, &[(0, 2), (2, 0), (1, 0)]);
//! let strong = graph.strong_components();
//! assert_eq!((strong.count, &strong.component[..]), (2, &[1, 0, 1][..]));
//! assert_eq!(strong.groups()[1], [0, 2]);
//! assert_eq!(graph.condensation(&strong).edge_list(), [(0, 1, ())]);
//! ```

use super::graph::Graph;
use super::groups::IndexGroups;
use super::low_link::{Frame, UNSEEN};

/// The classes of vertices that reach each other.
#[derive(Clone, Debug)]
pub struct StrongComponents {
    /// For each vertex, the number of its component. No edge leads to a lower number.
    pub component: Vec<usize>,
    /// The number of components.
    pub count: usize,
}

impl StrongComponents {
    /// The vertices of each component, ascending.
    pub fn groups(&self) -> IndexGroups {
        IndexGroups::by_label(&self.component, self.count)
    }
}

impl<W: Copy + Default> Graph<W> {
    /// Finds them in one search.
    #[track_caller]
    pub fn strong_components(&self) -> StrongComponents {
        assert!(self.is_directed(), "strong components need `Graph::directed`");
        // An open vertex has its place. The k-th component to close has `u32::MAX - k`.
        let mut marks = vec![UNSEEN; self.vertex_count()];
        let mut open: Vec<u32> = Vec::new();
        let mut path = Vec::new();
        let mut count = 0;
        for root in 0..self.vertex_count() {
            let mut unseen = (marks[root] == UNSEEN).then_some(root);
            loop {
                if let Some(vertex) = unseen {
                    open.push(vertex as u32);
                    let place = open.len() as u32;
                    marks[vertex] = place;
                    path.push(Frame { place, low: place, edges: self.neighbours(vertex) });
                }
                let Some(top) = path.last_mut() else { break };
                unseen = top.next_unseen(&marks);
                if unseen.is_some() {
                    continue;
                }
                let (place, low) = (top.place, top.low);
                path.pop();
                if low == place {
                    for vertex in open.drain(place as usize - 1..) {
                        marks[vertex as usize] = u32::MAX - count;
                    }
                    count += 1;
                } else if let Some(parent) = path.last_mut() {
                    parent.low = parent.low.min(low);
                }
            }
        }
        // The components close in reverse topological order.
        let number = |&mark: &u32| (count - 1 - (u32::MAX - mark)) as usize;
        StrongComponents { component: marks.iter().map(number).collect(), count: count as usize }
    }

    /// The graph of the components. It keeps every edge between two of them, with its weight.
    #[track_caller]
    pub fn condensation(&self, strong: &StrongComponents) -> Self {
        assert!(
            strong.component.len() == self.vertex_count(),
            "the components are another graph's"
        );
        let mut edges = Vec::new();
        for (vertex, &from) in strong.component.iter().enumerate() {
            let ends = self.edges(vertex).map(|(to, weight)| (from, strong.component[to], weight));
            edges.extend(ends.filter(|&(from, to, _)| from != to));
        }
        Self::directed(strong.count, &edges)
    }
}
