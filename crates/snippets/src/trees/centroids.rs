//! Centroid decomposition: splits a tree again and again at a vertex that halves it.
//!
//! Each vertex is the centroid of one piece, and each path passes the centroid of the smallest
//! piece that holds it.
//!
//! - Known as: centroid tree, divide and conquer on a tree, centroid.
//! - Needs: `Graph::undirected`, and a tree, or it panics.
//! - Time: O(n log n) to build, and as much for the branches of all centroids.
//! - Proven on: the random tests.
//!
//! ```
//! let graph = snippets::Graph::undirected(3, &[(0, 1, 5), (1, 2, 7)]);
//! let centroids = snippets::Centroids::new(&graph);
//! assert_eq!((centroids.order()[0], centroids.parent(2)), (1, Some(1)));
//! let distances = centroids.branches(1, 0, |distance, length, _vertex| distance + length);
//! assert_eq!(distances, [[(0, 5)], [(2, 7)]]);
//! ```

use super::bounds::check_index;
use super::graph::Graph;
use super::rooted::RootedTree;
use std::fmt::{self, Debug};

const UNSPLIT: u32 = u32::MAX;

/// The pieces of a tree, each known by its centroid.
pub struct Centroids<'a, W> {
    graph: &'a Graph<W>,
    order: Vec<usize>,
    parents: Vec<Option<usize>>,
    /// How many larger pieces hold each.
    levels: Vec<u32>,
}

impl<'a, W: Copy + Default> Centroids<'a, W> {
    /// Splits a tree down to single vertices.
    #[track_caller]
    pub fn new(graph: &'a Graph<W>) -> Self {
        assert!(!graph.is_directed(), "centroids need `Graph::undirected`");
        let n = graph.vertex_count();
        let tree = RootedTree::new(graph, 0);
        // The size of each subtree within its piece, seen from where the piece is entered.
        let mut sizes: Vec<usize> = (0..n).map(|vertex| tree.subtree_size(vertex)).collect();
        let (mut order, mut parents, mut levels) = (Vec::new(), vec![None; n], vec![UNSPLIT; n]);
        let mut pieces: Vec<(usize, Option<usize>)> = vec![(0, None)];
        while let Some((mut here, parent)) = pieces.pop() {
            let total = sizes[here];
            while let Some(heavy) = graph.neighbours(here).find(|&next| 2 * sizes[next] > total) {
                // The piece now hangs from that neighbour.
                sizes[here] = total - sizes[heavy];
                here = heavy;
            }
            sizes[here] = 0;
            order.push(here);
            parents[here] = parent;
            levels[here] = parent.map_or(0, |parent| levels[parent] + 1);
            let rest = graph.neighbours(here).filter(|&next| levels[next] == UNSPLIT);
            pieces.extend(rest.map(|next| (next, Some(here))));
        }
        Self { graph, order, parents, levels }
    }

    /// All centroids, each before those within its piece. The first is that of the whole tree.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// The centroid of the next larger piece. A chain of these is at most log₂ n long.
    #[track_caller]
    pub fn parent(&self, centroid: usize) -> Option<usize> {
        check_index(centroid, self.order.len());
        self.parents[centroid]
    }

    /// The other vertices of a centroid's piece, in a list for each edge from the centroid.
    ///
    /// Each comes with a state, such as its distance. That is `start` at the centroid, and
    /// `step(state, weight, vertex)` after an edge to a vertex.
    #[track_caller]
    pub fn branches<S: Clone>(
        &self,
        centroid: usize,
        start: S,
        step: impl Fn(S, W, usize) -> S,
    ) -> Vec<Vec<(usize, S)>> {
        check_index(centroid, self.order.len());
        let is_inside = |&(vertex, _): &(usize, W)| self.levels[vertex] > self.levels[centroid];
        let branch = |(first, weight): (usize, W)| {
            let mut found = Vec::new();
            let mut waiting = vec![(first, centroid, step(start.clone(), weight, first))];
            while let Some((here, came_from, state)) = waiting.pop() {
                for (next, weight) in self.graph.edges(here).filter(is_inside) {
                    if next != came_from {
                        waiting.push((next, here, step(state.clone(), weight, next)));
                    }
                }
                found.push((here, state));
            }
            found
        };
        self.graph.edges(centroid).filter(is_inside).map(branch).collect()
    }
}

/// The parent of each centroid.
impl<W> Debug for Centroids<'_, W> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.parents.fmt(formatter)
    }
}
