//! A link-cut tree: a forest whose edges come and go, with folds of the values along its paths.
//!
//! For values on edges, make each edge a vertex of its own.
//!
//! - Known as: LCT, dynamic tree, dynamic connectivity in a forest.
//! - Needs: an associative `combine`, which need not commute, and its identity.
//! - Time: O(n) to build, and O(log n) a call, amortised.
//! - Memory: three values and 16 bytes for each vertex.
//! - Proven on: yosupo-dynamic-tree-vertex-add-path-sum.
//!
//! ```
//! use snippets::{Graph, LinkCutTree};
//!
//! // With its type written out like this, it can be passed to a function.
//! let forest: LinkCutTree<i64> = LinkCutTree::new([3, 1, 4], 0, |a, b| a + b);
//! let mut forest = forest.with_edges(&Graph::undirected(3, &[(0, 1)]));
//! assert!(forest.link(1, 2) && !forest.link(2, 0));
//! forest.set(1, 10);
//! assert_eq!(forest.fold(2, 0), Some(17));
//! assert!(forest.cut(1, 0) && !forest.same(0, 2));
//! ```

use super::bounds::check_index;
use super::graph::Graph;
use std::fmt::{self, Debug};

/// Vertex v is node v + 1. Node 0 stands for none, and holds the identity.
const NONE: usize = 0;

#[derive(Clone)]
struct Node<T> {
    /// In its splay tree. At that tree's root, it is the vertex above the path.
    parent: u32,
    children: [u32; 2],
    /// Whether its children have yet to be turned round. It has been turned itself.
    is_flipped: bool,
    value: T,
    /// The fold of its splay subtree, down the path and up it.
    folds: [T; 2],
}

/// The forest as paths, each of which is a splay tree in the order from top to bottom.
#[derive(Clone)]
pub struct LinkCutTree<T, F = fn(T, T) -> T> {
    nodes: Vec<Node<T>>,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> LinkCutTree<T, F> {
    /// A vertex for each value, and no edges.
    pub fn new(values: impl IntoIterator<Item = T>, identity: T, combine: F) -> Self {
        let alone = |value: T| {
            let folds = [value.clone(), value.clone()];
            Node { parent: 0, children: [0; 2], is_flipped: false, value, folds }
        };
        Self { nodes: std::iter::once(identity).chain(values).map(alone).collect(), combine }
    }

    /// The same with the edges of an undirected forest. It takes O(n), where links take O(n log n).
    #[track_caller]
    pub fn with_edges<W: Copy + Default>(mut self, forest: &Graph<W>) -> Self {
        let (n, len) = (forest.vertex_count(), self.len());
        assert!(n == len, "there are {} values for {} vertices", len, n);
        assert!(!forest.is_directed(), "a link-cut tree needs `Graph::undirected`");
        assert!((1..=n).all(|node| self.above(node) == NONE), "it has edges already");
        let (mut is_met, mut waiting) = (vec![false; n], Vec::new());
        for root in 0..n {
            waiting.extend((!std::mem::replace(&mut is_met[root], true)).then_some(root));
            while let Some(here) = waiting.pop() {
                let above = self.above(here + 1);
                for next in forest.neighbours(here).filter(|next| next + 1 != above) {
                    assert!(!is_met[next], "the graph is no forest: two ways lead to {}", next);
                    (is_met[next], self.nodes[next + 1].parent) = (true, here as u32 + 1);
                    waiting.push(next);
                }
            }
        }
        self
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        self.nodes.len() - 1
    }

    /// The value of a vertex.
    #[track_caller]
    pub fn get(&self, vertex: usize) -> T {
        self.nodes[self.node_of(vertex)].value.clone()
    }

    /// Replaces it.
    #[track_caller]
    pub fn set(&mut self, vertex: usize, value: T) {
        let node = self.node_of(vertex);
        self.splay(node);
        self.nodes[node].value = value;
        self.refresh(node);
    }

    /// Adds an edge unless that would close a cycle, and tells whether it did.
    #[track_caller]
    pub fn link(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.node_of(a), self.node_of(b));
        let is_apart = !self.expose_path(a, b);
        if is_apart {
            self.nodes[a].parent = b as u32;
        }
        is_apart
    }

    /// Removes an edge, and tells whether it was there.
    #[track_caller]
    pub fn cut(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.node_of(a), self.node_of(b));
        self.expose_path(a, b);
        let is_edge = self.child(b, 0) == a && self.nodes[a].children == [0; 2];
        if is_edge {
            (self.nodes[a].parent, self.nodes[b].children[0]) = (0, 0);
            self.refresh(b);
        }
        is_edge
    }

    /// Whether a path joins two vertices.
    #[track_caller]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.expose_path(self.node_of(a), self.node_of(b))
    }

    /// The values on the path from one vertex to another, with both, combined in that order.
    #[track_caller]
    pub fn fold(&mut self, from: usize, to: usize) -> Option<T> {
        let (from, to) = (self.node_of(from), self.node_of(to));
        self.expose_path(from, to).then(|| self.nodes[to].folds[0].clone())
    }

    /// The lowest common ancestor of `a` and `b` under that root, if all three are in one tree.
    #[track_caller]
    pub fn lca(&mut self, root: usize, a: usize, b: usize) -> Option<usize> {
        let is_one_tree = self.same(root, b) & self.same(root, a);
        is_one_tree.then(|| self.expose(b + 1) - 1)
    }

    /// The neighbour of a vertex on its way to `root`, if there is such a way.
    #[track_caller]
    pub fn parent(&mut self, root: usize, vertex: usize) -> Option<usize> {
        if !self.same(root, vertex) || root == vertex {
            return None;
        }
        let mut node = self.child(vertex + 1, 0);
        self.push(node);
        while self.child(node, 1) != NONE {
            node = self.child(node, 1);
            self.push(node);
        }
        self.splay(node);
        Some(node - 1)
    }

    #[track_caller]
    fn node_of(&self, vertex: usize) -> usize {
        check_index(vertex, self.len());
        vertex + 1
    }

    /// Makes `top` the root, and exposes `bottom`. It tells whether they are in one tree.
    fn expose_path(&mut self, top: usize, bottom: usize) -> bool {
        self.expose(top);
        self.flip(top);
        self.expose(bottom);
        top == bottom || self.above(top) != NONE
    }

    /// Makes the path from the root to a node one splay tree, with that node on top.
    /// It gives the node at which that path left the root's old one.
    fn expose(&mut self, node: usize) -> usize {
        let (mut upper, mut lower) = (node, NONE);
        while upper != NONE {
            self.splay(upper);
            self.nodes[upper].children[1] = lower as u32;
            (upper, lower) = (self.above(upper), upper);
        }
        // This refreshes every node that got another child.
        self.splay(node);
        self.refresh(node);
        lower
    }

    /// Rotates a node to the root of its splay tree. Its own folds are then out of date.
    fn splay(&mut self, node: usize) {
        self.push(node);
        while self.side(node).is_some() {
            let parent = self.above(node);
            if self.side(parent).is_some() {
                self.push(self.above(parent));
                self.push(parent);
                self.push(node);
                self.rotate(if self.side(node) == self.side(parent) { parent } else { node });
            } else {
                self.push(parent);
                self.push(node);
            }
            self.rotate(node);
        }
    }

    /// Lifts a node above its parent, and refreshes that one.
    #[inline]
    fn rotate(&mut self, node: usize) {
        let parent = self.above(node);
        let grandparent = self.above(parent);
        if let Some(side) = self.side(parent) {
            self.nodes[grandparent].children[side] = node as u32;
        }
        self.nodes[node].parent = grandparent as u32;
        let side = usize::from(self.child(parent, 1) == node);
        self.attach(parent, side, self.child(node, 1 - side));
        self.attach(node, 1 - side, parent);
        self.refresh(parent);
    }

    fn attach(&mut self, parent: usize, side: usize, child: usize) {
        self.nodes[parent].children[side] = child as u32;
        self.nodes[child].parent = parent as u32;
    }

    /// Which child of its parent a node is, unless it is the root of a splay tree.
    fn side(&self, node: usize) -> Option<usize> {
        self.nodes[self.above(node)].children.iter().position(|&child| child as usize == node)
    }

    fn above(&self, node: usize) -> usize {
        self.nodes[node].parent as usize
    }

    fn child(&self, node: usize, side: usize) -> usize {
        self.nodes[node].children[side] as usize
    }

    fn flip(&mut self, node: usize) {
        let node = &mut self.nodes[node];
        node.children.swap(0, 1);
        node.folds.swap(0, 1);
        node.is_flipped ^= true;
    }

    #[inline]
    fn push(&mut self, node: usize) {
        if std::mem::take(&mut self.nodes[node].is_flipped) {
            self.flip(self.child(node, 0));
            self.flip(self.child(node, 1));
        }
    }

    #[inline]
    fn refresh(&mut self, node: usize) {
        let fold = |way: usize| {
            let of_child = |side: usize| self.nodes[self.child(node, side)].folds[way].clone();
            let start = (self.combine)(of_child(way), self.nodes[node].value.clone());
            (self.combine)(start, of_child(1 - way))
        };
        self.nodes[node].folds = [fold(0), fold(1)];
    }
}

/// The value of each vertex.
impl<T: Debug, F> Debug for LinkCutTree<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.nodes[1..].iter().map(|node| &node.value)).finish()
    }
}
