//! Lowest common ancestors in constant time, for when there are very many queries.
//!
//! Take the vertices of a preorder after the earlier of two, up to the later one. The highest of
//! their parents is the lowest common ancestor.
//!
//! - Known as: O(1) LCA, LCA by range minimum.
//! - Needs: vertices of the tree, and parents that form a tree, or it panics.
//! - Time: O(n) to build in practice, and O(1) a query.
//! - Memory: up to 24 bytes for each vertex.
//! - Proven on: yosupo-lca.
//!
//! ```
//! use snippets::{Graph, LcaTable, RootedTree};
//!
//! assert_eq!(LcaTable::from_parents(&[0, 0, 2]).lca(1, 3), 0);
//! let tree = RootedTree::new(&Graph::undirected(4, &[(0, 1), (0, 2), (2, 3)]), 3);
//! assert_eq!(LcaTable::new(&tree).lca(1, 2), 2);
//! ```

use super::bounds::check_index;
use super::rooted::RootedTree;
use super::sparse_table::Folds;
use std::fmt::{self, Debug};

/// A preorder of a tree, with a table of range minima over it.
#[derive(Clone)]
pub struct LcaTable {
    positions: Vec<u32>,
    /// For each position, a key for its parent. The key of a vertex is less than those below it.
    parents: Folds<u32>,
    /// The vertex of each key. It is empty if the vertices are their own keys.
    vertices: Vec<u32>,
}

impl LcaTable {
    /// For a tree with any root.
    pub fn new<W: Copy + Default>(tree: &RootedTree<W>) -> Self {
        let parents = (0..tree.len()).map(|at| if at == 0 { 0 } else { tree.above(at) as u32 });
        Self {
            positions: (0..tree.len()).map(|vertex| tree.position(vertex) as u32).collect(),
            parents: Folds::new(parents.collect(), u32::min),
            vertices: tree.order().iter().map(|&vertex| vertex as u32).collect(),
        }
    }

    /// From the parents of the vertices 1, 2 and so on. The root is 0. If each parent is less than
    /// its children, as in most inputs, it builds no graph.
    #[track_caller]
    pub fn from_parents(parents: &[usize]) -> Self {
        let n = parents.len() + 1;
        let edges = (1..n).zip(parents.iter().copied());
        if edges.clone().any(|(child, parent)| parent >= child) {
            return Self::new(&RootedTree::from_parents(parents));
        }
        // At first, a position is counted from that of the parent.
        let (mut positions, mut descendants): (Vec<u32>, Vec<u32>) = (vec![0; n], vec![0; n]);
        for (child, parent) in edges.clone().rev() {
            positions[child] = descendants[parent] + 1;
            descendants[parent] += descendants[child] + 1;
        }
        // The counts are done with. No query reads the root's place, which keeps one.
        let mut in_preorder = descendants;
        for (child, parent) in edges {
            positions[child] += positions[parent];
            in_preorder[positions[child] as usize] = parent as u32;
        }
        Self { positions, parents: Folds::new(in_preorder, u32::min), vertices: Vec::new() }
    }

    /// The deepest vertex that has both in its subtree.
    #[inline]
    #[track_caller]
    pub fn lca(&self, a: usize, b: usize) -> usize {
        check_index(a.max(b), self.positions.len());
        if a == b {
            return a;
        }
        let (a, b) = (self.positions[a] as usize, self.positions[b] as usize);
        self.highest_parent(a.min(b) + 1, a.max(b))
    }

    /// Among the parents of the positions `first..=last`.
    #[inline]
    fn highest_parent(&self, first: usize, last: usize) -> usize {
        let key = self.parents.fold(first, last, u32::min) as usize;
        self.vertices.get(key).map_or(key, |&vertex| vertex as usize)
    }
}

/// The parent of each vertex but the root.
impl Debug for LcaTable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let positions = self.positions.iter().map(|&at| at as usize).enumerate();
        let entry = |(vertex, at)| (at > 0).then(|| (vertex, self.highest_parent(at, at)));
        formatter.debug_map().entries(positions.filter_map(entry)).finish()
    }
}
