//! The small tree that some vertices span: they, and the lowest common ancestors of their pairs.
//!
//! - Known as: auxiliary tree, compressed tree.
//! - Needs: vertices of the tree. They may repeat.
//! - Time: O(k log n) for k vertices. The result has fewer than 2k.
//! - Proven on: the random tests.
//!
//! ```
//! let graph = snippets::Graph::undirected(5, &[(0, 1), (1, 2), (2, 3), (1, 4)]);
//! let tree = snippets::RootedTree::new(&graph, 0);
//! let small = tree.virtual_tree(&[4, 3]);
//! assert_eq!((small.vertices, small.edges), (vec![1, 3, 4], vec![(0, 1), (0, 2)]));
//! assert_eq!(tree.depth(3) - tree.depth(1), 2);
//! ```

use super::rooted::RootedTree;

/// A tree whose vertices are numbered afresh, each parent before its children.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VirtualTree {
    /// The vertex of the large tree that each stands for. The first is the root.
    pub vertices: Vec<usize>,
    /// `(parent, child)` in the new numbers, by ascending child. A DP takes them in reverse.
    pub edges: Vec<(usize, usize)>,
}

impl<W: Copy + Default> RootedTree<W> {
    /// The virtual tree of these vertices.
    #[track_caller]
    pub fn virtual_tree(&self, vertices: &[usize]) -> VirtualTree {
        let mut positions = Vec::new();
        for &vertex in vertices {
            positions.push(self.position(vertex));
        }
        positions.sort_unstable();
        for next in 1..vertices.len() {
            positions.push(self.meeting(positions[next - 1], positions[next]));
        }
        positions.sort_unstable();
        positions.dedup();
        let parent_of = |child: usize| {
            let meeting = self.meeting(positions[child - 1], positions[child]);
            positions.partition_point(|&position| position < meeting)
        };
        VirtualTree {
            vertices: positions.iter().map(|&position| self.order()[position]).collect(),
            edges: (1..positions.len()).map(|child| (parent_of(child), child)).collect(),
        }
    }
}
