//! Lowest common ancestors in constant time, for when there are very many queries.
//!
//! Between two vertices in a preorder, the highest parent is their lowest common ancestor.
//!
//! - Known as: O(1) LCA, LCA by range minimum.
//! - Needs: vertices of the tree, and parents that form a tree, or it panics.
//! - Time: O(n) to build in practice, and O(1) a query.
//! - Memory: 24 bytes for each vertex.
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

/// A preorder of a tree, with a table of range minima over it.
#[derive(Clone)]
pub struct LcaTable {
    positions: Vec<u32>,
    /// The vertex at each position.
    order: Vec<u32>,
    /// The position of the parent of each position.
    parents: Folds<u32>,
}

impl LcaTable {
    /// For a tree with any root.
    pub fn new<W: Copy + Default>(tree: &RootedTree<W>) -> Self {
        let positions = (0..tree.len()).map(|vertex| tree.position(vertex) as u32).collect();
        Self::in_preorder(positions, |vertex| tree.parent(vertex).unwrap_or(vertex))
    }

    /// From the parents of the vertices 1, 2 and so on. The root is 0. It builds no graph.
    #[track_caller]
    pub fn from_parents(parents: &[usize]) -> Self {
        let upwards = children_first(parents);
        // At first, a position is counted from that of the parent.
        let mut positions: Vec<u32> = vec![0; parents.len() + 1];
        let mut descendants = positions.clone();
        for vertex in upwards.iter().map(|&vertex| vertex as usize) {
            let parent = parents[vertex - 1];
            positions[vertex] = descendants[parent] + 1;
            descendants[parent] += descendants[vertex] + 1;
        }
        for vertex in upwards.into_iter().rev().map(|vertex| vertex as usize) {
            positions[vertex] += positions[parents[vertex - 1]];
        }
        drop(descendants);
        Self::in_preorder(positions, |vertex| if vertex == 0 { 0 } else { parents[vertex - 1] })
    }

    fn in_preorder(positions: Vec<u32>, parent: impl Fn(usize) -> usize) -> Self {
        let (mut order, mut parents) = (vec![0; positions.len()], vec![0; positions.len()]);
        for (vertex, &position) in positions.iter().enumerate() {
            order[position as usize] = vertex as u32;
            parents[position as usize] = positions[parent(vertex)];
        }
        Self { positions, order, parents: Folds::new(parents, u32::min) }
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
        self.order[self.parents.fold(a.min(b) + 1, a.max(b), u32::min) as usize] as usize
    }
}

/// All vertices but the root, each before its parent.
#[track_caller]
fn children_first(parents: &[usize]) -> Vec<u32> {
    let n = parents.len() + 1;
    let mut children_left: Vec<u32> = vec![0; n];
    for &parent in parents {
        check_index(parent, n);
        children_left[parent] += 1;
    }
    let mut order = Vec::with_capacity(n);
    for start in (1..n).rev() {
        // A parent that the loop has passed gets its turn after its last child.
        let mut vertex = start;
        while vertex >= start && children_left[vertex] == 0 {
            order.push(vertex as u32);
            vertex = parents[vertex - 1];
            children_left[vertex] -= 1;
        }
    }
    assert!(order.len() == n - 1, "the parents form no tree: some of them lie on a cycle");
    order
}
