//! A rooted tree: its order, parents, depths and subtrees, without recursion.
//!
//! A vertex's *position* is its place in a preorder that takes the largest child first. So a
//! subtree is one range of positions, and so is each heavy path. `lca`, `lengths`, `diameter`,
//! `heavy_light` and `rerooting` add methods.
//!
//! - Known as: Euler tour, DFS order, subtree size, tree DP.
//! - Needs: a tree, undirected or with its edges leading away from the root, or it panics.
//! - Time: O(n) to build, and O(1) a query.
//! - Memory: 28 bytes and a weight for each vertex, and twice that while it is built.
//! - Proven on: yosupo-jump-on-tree, yosupo-vertex-add-path-sum.
//!
//! ```
//! use snippets::{Graph, RootedTree};
//!
//! fn leaves(tree: &RootedTree) -> usize {
//!     (0..tree.len()).filter(|&vertex| tree.subtree_size(vertex) == 1).count()
//! }
//!
//! let tree = RootedTree::new(&Graph::undirected(4, &[(0, 1), (0, 2), (2, 3)]), 0);
//! assert_eq!((tree.order(), leaves(&tree)), (&[0, 2, 3, 1][..], 2));
//! assert_eq!((tree.parent(3), tree.depth(3), tree.subtree(2)), (Some(2), 2, 1..3));
//! ```

use super::bounds::check_index;
use super::graph::Graph;
use std::fmt::{self, Debug};
use std::ops::Range;

/// What a climb reads of a vertex, which names the others by their positions.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    /// The highest vertex of its heavy path.
    pub top: u32,
    /// The parent of that one, or 0 on the root's path.
    pub above_top: u32,
    pub depth: u32,
    pub size: u32,
}

/// A tree whose edges have weights `W`.
#[derive(Clone)]
pub struct RootedTree<W = ()> {
    positions: Vec<u32>,
    /// These three go by position.
    order: Vec<usize>,
    pub(super) links: Vec<Link>,
    weights: Vec<W>,
}

/// A vertex as a breadth-first search meets it. `parent` is an index among those.
struct Met<W> {
    vertex: u32,
    parent: u32,
    weight: W,
}

impl RootedTree<()> {
    /// From the parents of the vertices 1, 2 and so on. The root is 0.
    #[track_caller]
    pub fn from_parents(parents: &[usize]) -> Self {
        let edges: Vec<(usize, usize)> = parents.iter().copied().zip(1..).collect();
        Self::new(&Graph::directed(parents.len() + 1, &edges), 0)
    }
}

impl<W: Copy + Default> RootedTree<W> {
    /// Hangs a graph from its root.
    #[track_caller]
    pub fn new(graph: &Graph<W>, root: usize) -> Self {
        let met = breadth_first(graph, root);
        let n = met.len();
        // Until the positions are known, a vertex goes by its index in `met`.
        let mut sizes: Vec<u32> = vec![1; n];
        let mut heavy_children: Vec<Option<u32>> = vec![None; n];
        for child in (1..n).rev() {
            let parent = met[child].parent as usize;
            sizes[parent] += sizes[child];
            if heavy_children[parent].map_or(true, |heavy| sizes[heavy as usize] <= sizes[child]) {
                heavy_children[parent] = Some(child as u32);
            }
        }

        let mut tree = Self {
            positions: vec![0; n],
            order: vec![root; n],
            links: vec![Link { size: n as u32, ..Link::default() }; n],
            weights: vec![W::default(); n],
        };
        // The position of each in `met`.
        let mut places: Vec<u32> = vec![0; n];
        // Light children fill their parent's range from its end.
        let mut free_ends = sizes.clone();
        for child in 1..n {
            let Met { vertex, parent, weight } = met[child];
            let (parent, size) = (parent as usize, sizes[child]);
            let above = tree.links[places[parent] as usize];
            let mut link = Link { depth: above.depth + 1, size, ..above };
            if heavy_children[parent] == Some(child as u32) {
                places[child] = places[parent] + 1;
            } else {
                free_ends[parent] -= size;
                places[child] = free_ends[parent];
                (link.top, link.above_top) = (places[child], places[parent]);
            }
            let position = places[child];
            free_ends[child] = position + size;
            tree.positions[vertex as usize] = position;
            tree.order[position as usize] = vertex as usize;
            tree.links[position as usize] = link;
            tree.weights[position as usize] = weight;
        }
        tree
    }

    /// The number of vertices.
    pub fn len(&self) -> usize {
        self.order.len()
    }

    /// The vertex at each position, so each parent before its children.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// Where a vertex stands in `order`.
    #[inline]
    #[track_caller]
    pub fn position(&self, vertex: usize) -> usize {
        check_index(vertex, self.order.len());
        self.positions[vertex] as usize
    }

    /// The vertex above, which the root lacks.
    #[track_caller]
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        let position = self.position(vertex);
        (position > 0).then(|| self.order[self.above(position)])
    }

    /// The position of the parent of any position but the root's.
    pub(super) fn above(&self, position: usize) -> usize {
        let link = self.links[position];
        if link.top as usize == position {
            link.above_top as usize
        } else {
            position - 1
        }
    }

    /// The weight of the edge to its parent, or the default for the root.
    #[track_caller]
    pub fn weight(&self, vertex: usize) -> W {
        self.weights[self.position(vertex)]
    }

    /// The number of edges up to the root.
    #[track_caller]
    pub fn depth(&self, vertex: usize) -> usize {
        self.links[self.position(vertex)].depth as usize
    }

    /// The positions of a vertex and of all below it.
    #[track_caller]
    pub fn subtree(&self, vertex: usize) -> Range<usize> {
        let position = self.position(vertex);
        position..position + self.links[position].size as usize
    }

    /// The number of vertices in its subtree.
    #[track_caller]
    pub fn subtree_size(&self, vertex: usize) -> usize {
        self.subtree(vertex).len()
    }

    /// The vertices just below, the largest subtree first.
    #[track_caller]
    pub fn children(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        let mut below = self.subtree(vertex);
        below.start += 1;
        std::iter::from_fn(move || {
            let position = below.clone().next()?;
            below.start += self.links[position].size as usize;
            Some(self.order[position])
        })
    }
}

#[track_caller]
fn breadth_first<W: Copy + Default>(graph: &Graph<W>, root: usize) -> Vec<Met<W>> {
    let n = graph.vertex_count();
    check_index(root, n);
    let mut met = Vec::with_capacity(n);
    met.push(Met { vertex: root as u32, parent: 0, weight: W::default() });
    let mut is_met = vec![false; n];
    is_met[root] = true;
    for at in 0..n {
        assert!(at < met.len(), "the graph is no tree: the root reaches {} of {} vertices", at, n);
        let came_from = met[met[at].parent as usize].vertex as usize;
        for (next, weight) in graph.edges(met[at].vertex as usize) {
            if next == came_from && at > 0 {
                continue;
            }
            assert!(!is_met[next], "the graph is no tree: two ways lead to {}", next);
            is_met[next] = true;
            met.push(Met { vertex: next as u32, parent: at as u32, weight });
        }
    }
    met
}

// Other snippets do without the rest.

/// The parent of each vertex but the root, with the weight of the edge to it.
impl<W: Copy + Default + Debug> Debug for RootedTree<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let entry = |vertex: usize| Some((vertex, (self.parent(vertex)?, self.weight(vertex))));
        formatter.debug_map().entries((0..self.len()).filter_map(entry)).finish()
    }
}
