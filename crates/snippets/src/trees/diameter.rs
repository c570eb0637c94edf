//! The longest path of a tree, by edges or by weights.
//!
//! - Known as: tree diameter, longest path in a tree.
//! - Needs: lengths that are built-in numbers. They are added up in 64 bits, so `u32` gives `u64`.
//!   They may be negative, and a path may be one vertex.
//! - Time: O(n).
//! - Proven on: the random tests.
//!
//! ```
//! let graph = snippets::Graph::undirected(4, &[(0, 1, 5_i32), (0, 2, 7), (2, 3, -1)]);
//! let tree = snippets::RootedTree::new(&graph, 0);
//! assert_eq!(tree.diameter().0, 3);
//! assert_eq!(tree.diameter_by(|weight| weight), (12, 1, 2));
//! ```

use super::rooted::RootedTree;
use super::widen::Widen;

impl<W: Copy + Default> RootedTree<W> {
    /// The most edges on a path, and its two ends.
    pub fn diameter(&self) -> (usize, usize, usize) {
        self.diameter_by(|_| 1_usize)
    }

    /// The greatest length of a path, and its two ends.
    pub fn diameter_by<L: Widen>(&self, length_of: impl Fn(W) -> L) -> (L::Sum, usize, usize)
    where
        L::Sum: PartialOrd,
    {
        let (order, zero) = (self.order(), L::Sum::default());
        // For each position, the longest way down through the children so far, and its end.
        let mut downs: Vec<(L::Sum, usize)> = order.iter().map(|&at| (zero, at)).collect();
        let mut longest = (zero, order[0], order[0]);
        for child in (1..order.len()).rev() {
            let (length, end) = downs[child];
            let length = length + length_of(self.weight(order[child])).widen();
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
