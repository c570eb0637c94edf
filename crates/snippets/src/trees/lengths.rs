//! Distances in a tree that add up its weights.
//!
//! - Known as: weighted tree distance, path length.
//! - Needs: vertices of the tree, and lengths that are built-in numbers or `Mint`. They are added up
//!   in 64 bits, so `u32` gives `u64`.
//! - Time: O(n) to build, and O(log n) a query.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{Graph, Lengths, RootedTree};
//!
//! let tree = RootedTree::new(&Graph::undirected(4, &[(0, 1, 5), (0, 2, 7), (2, 3, 1)]), 0);
//! let lengths: Lengths<u64> = tree.lengths();
//! assert_eq!((lengths.between(1, 3), tree.lca(1, 3)), (13, 0));
//! ```

use super::rooted::RootedTree;
use std::fmt::{self, Debug};
use std::ops::{Add, Sub};

pub use super::widen::Widen;

impl<W: Copy + Default> RootedTree<W> {
    /// Prepares distances that add up the weights, in a type of at least 64 bits.
    pub fn lengths(&self) -> Lengths<'_, W::Sum, W>
    where
        W: Widen,
    {
        self.lengths_by(|weight| weight)
    }

    /// The same for another length of each weight.
    pub fn lengths_by<L: Widen>(&self, length_of: impl Fn(W) -> L) -> Lengths<'_, L::Sum, W> {
        let mut from_root = vec![L::Sum::default(); self.order().len()];
        for (position, &vertex) in self.order().iter().enumerate().skip(1) {
            let length = length_of(self.weight(vertex)).widen();
            from_root[position] = from_root[self.above(position)] + length;
        }
        Lengths { tree: self, from_root }
    }
}

/// The depth of each position as a length `L`, in a tree with weights `W`.
pub struct Lengths<'a, L, W = L> {
    tree: &'a RootedTree<W>,
    from_root: Vec<L>,
}

impl<L: Copy + Add<Output = L> + Sub<Output = L>, W: Copy + Default> Lengths<'_, L, W> {
    /// The sum of the lengths between two vertices.
    #[track_caller]
    pub fn between(&self, a: usize, b: usize) -> L {
        let (a, b) = (self.tree.position(a), self.tree.position(b));
        let shared = self.from_root[self.tree.meeting(a, b)];
        (self.from_root[a] - shared) + (self.from_root[b] - shared)
    }
}

impl<L: Debug, W> Debug for Lengths<'_, L, W> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.from_root.fmt(formatter)
    }
}
