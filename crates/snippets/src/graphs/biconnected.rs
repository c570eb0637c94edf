//! The biconnected components of an undirected graph, and the tree in which they meet.
//!
//! Such a component, or *block*, stays connected if any one vertex goes. A bridge is a block, and so
//! is a vertex with no neighbours. A cut vertex lies in several blocks.
//!
//! - Known as: BCC, block-cut tree, two-vertex-connected components, round-square tree, biconnected
//!   components.
//! - Needs: `Graph::undirected`, or it panics. Loops do not count.
//! - Time: O(n + m).
//! - Proven on: yosupo-biconnected-components.
//!
//! ```
//! let graph = snippets::Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]);
//! let blocks = graph.biconnected_components();
//! assert_eq!((&blocks.groups[0], &blocks.groups[1]), (&[2, 3][..], &[0, 1, 2][..]));
//! assert_eq!((blocks.shared_by(0, 2), blocks.shared_by(0, 3)), (Some(1), None));
//! assert_eq!(blocks.block_cut_tree().neighbours(2).collect::<Vec<_>>(), [4, 5]);
//! ```

use super::bounds::check_index;
use super::graph::Graph;
use super::groups::IndexGroups;
use super::low_link::{Frame, UNSEEN};

/// The blocks of a graph.
#[derive(Clone, Debug)]
pub struct Blocks {
    /// The vertices of each block.
    pub groups: IndexGroups,
    /// For each vertex, the last block that holds it. In any other block, it is the first vertex.
    last_block: Vec<u32>,
}

impl<W: Copy + Default> Graph<W> {
    /// Finds them in one search.
    #[track_caller]
    pub fn biconnected_components(&self) -> Blocks {
        assert!(!self.is_directed(), "biconnected components need `Graph::undirected`");
        let mut groups = IndexGroups::empty();
        // A closed vertex has `u32::MAX` as its place.
        let mut places = vec![UNSEEN; self.vertex_count()];
        let mut open: Vec<usize> = Vec::new();
        let mut path = Vec::new();
        for root in 0..self.vertex_count() {
            if places[root] != UNSEEN {
                continue;
            }
            let (mut unseen, earlier_blocks) = (Some(root), groups.len());
            loop {
                if let Some(vertex) = unseen {
                    open.push(vertex);
                    let place = open.len() as u32;
                    places[vertex] = place;
                    path.push(Frame { place, low: place, edges: self.neighbours(vertex) });
                }
                let frame = path.last_mut().unwrap();
                unseen = frame.next_unseen(&places);
                if unseen.is_some() {
                    continue;
                }
                let (place, low) = (frame.place as usize, frame.low);
                path.pop();
                let Some(parent) = path.last_mut() else { break };
                parent.low = parent.low.min(low);
                if low >= parent.place {
                    let top = open[parent.place as usize - 1];
                    open[place - 1..].iter().for_each(|&closed| places[closed] = u32::MAX);
                    groups.push(std::iter::once(top).chain(open.drain(place - 1..)));
                }
            }
            open.clear();
            if groups.len() == earlier_blocks {
                groups.push([root]);
            }
        }
        let mut last_block = places;
        for (block, group) in groups.iter().enumerate() {
            group.iter().for_each(|&vertex| last_block[vertex] = block as u32);
        }
        Blocks { groups, last_block }
    }
}

impl Blocks {
    /// The block that holds two distinct vertices, if one does. The ends of an edge always share one.
    #[track_caller]
    pub fn shared_by(&self, a: usize, b: usize) -> Option<usize> {
        check_index(a.max(b), self.last_block.len());
        let (of_a, of_b) = (self.last_block[a] as usize, self.last_block[b] as usize);
        if of_a == of_b || self.groups[of_a][0] == b {
            Some(of_a)
        } else {
            (self.groups[of_b][0] == a).then_some(of_b)
        }
    }

    /// A forest in which block k is vertex n + k, and is joined to each of its vertices.
    pub fn block_cut_tree(&self) -> Graph {
        let n = self.last_block.len();
        let mut edges = Vec::new();
        for (block, group) in self.groups.iter().enumerate() {
            edges.extend(group.iter().map(|&vertex| (vertex, n + block)));
        }
        Graph::undirected(n + self.groups.len(), &edges)
    }
}
