//! Numbers the shapes of trees, so that two trees get one number exactly if they are isomorphic.
//!
//! It compares no hashes, so it is never wrong. One `Shapes` may number any number of trees.
//!
//! - Known as: tree isomorphism, classes of equal subtrees, tree hash, AHU.
//! - Needs: fewer than 2³² vertices in all.
//! - Time: O(n log n), or O(n) if the degrees are small.
//! - Proven on: yosupo-rooted-tree-isomorphism-classification.
//!
//! ```
//! use snippets::{Graph, RootedTree, Shapes};
//!
//! let mut shapes = Shapes::new();
//! let path = Graph::undirected(3, &[(1, 0), (0, 2)]);
//! let (bent, straight) = (RootedTree::new(&path, 0), RootedTree::from_parents(&[0, 1]));
//! assert_eq!(shapes.of_subtrees(&bent), [1, 0, 0]);
//! assert_eq!(shapes.of_subtrees(&straight), [3, 2, 0]);
//! assert_eq!(shapes.of_unrooted(&bent), shapes.of_unrooted(&straight));
//! ```

use super::graph::Graph;
use super::groups::IndexGroups;
use super::hash::FastMap;
use super::rooted::RootedTree;
use std::fmt::{self, Debug};

const UNNUMBERED: u32 = u32::MAX;

/// All shapes so far, numbered from 0 as they were met.
#[derive(Clone)]
pub struct Shapes {
    /// A root gets its children one by one. This has the stage that follows a stage and a child.
    stages: FastMap<(u32, u32), u32>,
    /// The number of each stage's shape, once some root has ended there. Stage 0 has no children.
    numbers: Vec<u32>,
    len: usize,
}

impl Shapes {
    /// No shapes yet.
    pub fn new() -> Self {
        Self { stages: FastMap::default(), numbers: vec![UNNUMBERED], len: 0 }
    }

    /// The number of distinct shapes so far.
    pub fn len(&self) -> usize {
        self.len
    }

    /// The shape of each vertex's subtree. Weights do not count.
    pub fn of_subtrees<W: Copy + Default>(&mut self, tree: &RootedTree<W>) -> Vec<usize> {
        let parents: Vec<usize> = (1..tree.len()).map(|position| tree.above(position)).collect();
        let by_position = self.of_parents(&parents);
        (0..tree.len()).map(|vertex| by_position[tree.position(vertex)]).collect()
    }

    /// The same from the parents of the vertices 1, 2 and so on, each with a lower number than its child.
    #[track_caller]
    pub fn of_parents(&mut self, parents: &[usize]) -> Vec<usize> {
        let n = parents.len() + 1;
        let is_ordered = parents.iter().zip(1..).all(|(&parent, child)| parent < child);
        assert!(is_ordered, "a parent's number is not lower than its child's: use `of_subtrees`");
        let children = IndexGroups::by_label(parents, n);
        let mut shapes = vec![0; n];
        let mut below = Vec::new();
        for vertex in (0..n).rev() {
            below.extend(children[vertex].iter().map(|at| shapes[at + 1] as u32));
            below.sort_unstable();
            shapes[vertex] = self.number(below.drain(..));
        }
        shapes
    }

    /// The shape of the whole tree, whichever vertex is its root. It hangs the tree from a centroid.
    pub fn of_unrooted<W: Copy + Default>(&mut self, tree: &RootedTree<W>) -> usize {
        let n = tree.len();
        let edges: Vec<(usize, usize)> = (1..n).map(|child| (tree.above(child), child)).collect();
        let graph = Graph::undirected(n, &edges);
        // The centroids lie on the root's heavy path, which comes first.
        let size = |position: usize| tree.links[position].size as usize;
        let lower = (0..n).take_while(|&position| 2 * size(position) >= n).last().unwrap();
        let upper = if 2 * size(lower) == n { lower - 1 } else { lower };
        let mut shape_at = |root: usize| self.of_subtrees(&RootedTree::new(&graph, root))[root];
        (upper..=lower).map(&mut shape_at).min().unwrap()
    }

    fn number(&mut self, children: impl Iterator<Item = u32>) -> usize {
        let mut stage = 0;
        for child in children {
            let fresh = self.numbers.len() as u32;
            stage = *self.stages.entry((stage, child)).or_insert(fresh);
            self.numbers.extend((stage == fresh).then_some(UNNUMBERED));
        }
        let number = &mut self.numbers[stage as usize];
        if *number == UNNUMBERED {
            *number = self.len as u32;
            self.len += 1;
        }
        *number as usize
    }
}

impl Debug for Shapes {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} shapes", self.len)
    }
}
