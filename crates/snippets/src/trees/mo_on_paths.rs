//! Mo's order on a tree: answers queries about paths offline, by changing one set a little at a time.
//!
//! - Known as: Mo's algorithm on trees, Mo on tree, tree Mo.
//! - Needs: vertices of the tree.
//! - Time: O(n √q) steps for q paths.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{Graph, RootedTree, TreeStep};
//!
//! let tree = RootedTree::new(&Graph::undirected(4, &[(0, 1), (0, 2), (2, 3)]), 0);
//! let values = [3, 1, 4, 1];
//! let (mut sum, mut answers) = (0, [0; 2]);
//! tree.mo_on_paths(&[(1, 3), (3, 2)], |step| match step {
//!     TreeStep::Add(vertex) => sum += values[vertex],
//!     TreeStep::Drop(vertex) => sum -= values[vertex],
//!     TreeStep::Answer(path) => answers[path] = sum,
//! });
//! assert_eq!(answers, [9, 5]);
//! ```

use super::mo::{mo, MoStep};
use super::rooted::RootedTree;
use super::small_to_large::TreeStep;

impl<W: Copy + Default> RootedTree<W> {
    /// Calls `step` for each change of a set that visits the vertices of each path, with both ends.
    #[track_caller]
    pub fn mo_on_paths(&self, paths: &[(usize, usize)], mut step: impl FnMut(TreeStep)) {
        self.mo_on_edges(paths, |edge_step| {
            let TreeStep::Answer(path) = edge_step else { return step(edge_step) };
            let top = self.lca(paths[path].0, paths[path].1);
            step(TreeStep::Add(top));
            step(edge_step);
            step(TreeStep::Drop(top));
        });
    }

    /// The same for the edges of each path. A vertex stands for the edge to its parent.
    #[track_caller]
    pub fn mo_on_edges(&self, paths: &[(usize, usize)], mut step: impl FnMut(TreeStep)) {
        // A walk round the tree takes each edge twice, and between two vertices their path just once.
        let arrival = |position: usize| 2 * position - self.links[position].depth as usize;
        let mut walk: Vec<u32> = vec![0; 2 * (self.len() - 1)];
        for (position, &vertex) in self.order().iter().enumerate().skip(1) {
            let (down, size) = (arrival(position) - 1, self.subtree_size(vertex));
            (walk[down], walk[down + 2 * size - 1]) = (vertex as u32, vertex as u32);
        }
        let mut ranges = Vec::new();
        for &(a, b) in paths {
            let (a, b) = (arrival(self.position(a)), arrival(self.position(b)));
            ranges.push(a.min(b)..a.max(b));
        }
        let mut is_held = vec![false; self.len()];
        mo(walk.len(), ranges, |window_step| match window_step {
            MoStep::AddLeft(at)
            | MoStep::AddRight(at)
            | MoStep::DropLeft(at)
            | MoStep::DropRight(at) => {
                let vertex = walk[at] as usize;
                is_held[vertex] ^= true;
                step(if is_held[vertex] { TreeStep::Add(vertex) } else { TreeStep::Drop(vertex) });
            }
            MoStep::Answer(path) => step(TreeStep::Answer(path)),
        });
    }
}
