//! Lowest common ancestors, distances and jumps in a rooted tree.
//!
//! It climbs heavy paths, so it needs no table of its own. For very many queries, see `lca_table`.
//!
//! - Known as: LCA, level ancestor, k-th ancestor, tree distance.
//! - Needs: vertices of the tree.
//! - Time: O(log n) a query.
//! - Proven on: yosupo-jump-on-tree.
//!
//! ```
//! let graph = snippets::Graph::undirected(4, &[(0, 1), (0, 2), (2, 3)]);
//! let tree = snippets::RootedTree::new(&graph, 0);
//! assert_eq!((tree.lca(1, 3), tree.distance(1, 3), tree.jump(1, 3, 2)), (0, 3, Some(2)));
//! ```

use super::rooted::RootedTree;

impl<W: Copy + Default> RootedTree<W> {
    /// The deepest vertex that has both in its subtree.
    #[track_caller]
    pub fn lca(&self, a: usize, b: usize) -> usize {
        self.order()[self.meeting(self.position(a), self.position(b))]
    }

    /// The same for positions.
    pub(super) fn meeting(&self, a: usize, b: usize) -> usize {
        let (mut earlier, mut later) = (a.min(b), a.max(b));
        // Unless it holds both, the heavy path of the later one lies below their meeting.
        while self.links[later].top as usize > earlier {
            let above = self.links[later].above_top as usize;
            (earlier, later) = (earlier.min(above), earlier.max(above));
        }
        earlier
    }

    /// The number of edges between two vertices. For the sum of their weights, see `lengths`.
    #[track_caller]
    pub fn distance(&self, a: usize, b: usize) -> usize {
        let (up, down) = self.legs(self.position(a), self.position(b));
        up + down
    }

    /// How far the way from one position to another climbs, and then descends.
    fn legs(&self, from: usize, to: usize) -> (usize, usize) {
        let depth = |position: usize| self.links[position].depth as usize;
        let turn = depth(self.meeting(from, to));
        (depth(from) - turn, depth(to) - turn)
    }

    /// The vertex so many edges above, unless that is past the root.
    #[track_caller]
    pub fn ancestor(&self, vertex: usize, mut steps: usize) -> Option<usize> {
        if steps > self.depth(vertex) {
            return None;
        }
        let mut position = self.position(vertex);
        loop {
            let link = self.links[position];
            let to_top = position - link.top as usize;
            if steps <= to_top {
                return Some(self.order()[position - steps]);
            }
            steps -= to_top + 1;
            position = link.above_top as usize;
        }
    }

    /// The vertex after so many steps from `from` towards `to`, unless that is past `to`.
    #[track_caller]
    pub fn jump(&self, from: usize, to: usize, steps: usize) -> Option<usize> {
        let (up, down) = self.legs(self.position(from), self.position(to));
        if steps <= up {
            self.ancestor(from, steps)
        } else {
            self.ancestor(to, (up + down).checked_sub(steps)?)
        }
    }
}
