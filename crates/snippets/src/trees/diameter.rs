//! The longest path of a tree, by edges or by weights.
//!
//! - Known as: tree diameter, farthest pair.
//! - Needs: lengths whose sums fit their type. They may be negative, and a path may be one vertex.
//! - Time: O(n).
//! - Proven on: the random tests.
//!
//! ```
//! let graph = snippets::Graph::undirected(4, &[(0, 1, 5), (0, 2, 7), (2, 3, -1)]);
//! let tree = snippets::RootedTree::new(&graph, 0);
//! assert_eq!(tree.diameter().0, 3);
//! assert_eq!(tree.diameter_by(|weight| weight), (12, 1, 2));
//! ```

use super::rooted::RootedTree;
use std::ops::Add;

impl<W: Copy + Default> RootedTree<W> {
    /// The most edges on a path, and its two ends.
    pub fn diameter(&self) -> (usize, usize, usize) {
        self.diameter_by(|_| 1)
    }

    /// The greatest length of a path, and its two ends.
    pub fn diameter_by<L>(&self, length_of: impl Fn(W) -> L) -> (L, usize, usize)
    where
        L: Copy + Default + PartialOrd + Add<Output = L>,
    {
        let order = self.order();
        // For each position, the longest way down through the children so far, and its end.
        let mut downs: Vec<(L, usize)> = order.iter().map(|&at| (L::default(), at)).collect();
        let mut longest = (L::default(), order[0], order[0]);
        for child in (1..order.len()).rev() {
            let (length, end) = downs[child];
            let length = length + length_of(self.weight(order[child]));
            let other = &mut downs[self.above(child)];
            if other.0 + length > longest.0 {
                longest = (other.0 + length, other.1, end);
            }
            if length > other.0 {
                *other = (length, end);
            }
        }
        longest
    }
}
