//! A largest clique, or a largest independent set, of a small undirected graph.
//!
//! A greedy colouring of the remaining vertices bounds how many of them can join a clique.
//!
//! - Known as: max clique, maximum independent set, MIS, minimum vertex cover.
//! - Needs: `Graph::undirected`, or it panics. Loops do not count.
//! - Time: exponential. Any graph of 40 vertices is quick, and a random one of 150 takes about a
//!   second. For an independent set, each connected piece counts on its own.
//! - Memory: n² bits, and 8k² bytes for an answer of k vertices.
//! - Proven on: yosupo-maximum-independent-set.
//!
//! ```
//! let graph = snippets::Graph::undirected(5, &[(0, 1), (1, 2), (2, 0), (2, 3), (1, 4)]);
//! assert_eq!(graph.maximum_clique(), [0, 1, 2]);
//! assert_eq!(graph.maximum_independent_set(), [0, 3, 4]);
//! ```

use super::bit_set::BitSet;
use super::disjoint_sets::DisjointSets;
use super::graph::Graph;
use std::cmp::Reverse;

impl<W: Copy + Default> Graph<W> {
    /// The most vertices of which every two share an edge, ascending.
    #[track_caller]
    pub fn maximum_clique(&self) -> Vec<usize> {
        let neighbours = self.neighbour_sets();
        largest_clique((0..neighbours.len()).collect(), |a, b| neighbours[a].contains(b))
    }

    /// The most vertices of which no two share an edge, ascending. The others are a least vertex cover.
    #[track_caller]
    pub fn maximum_independent_set(&self) -> Vec<usize> {
        let neighbours = self.neighbour_sets();
        let mut pieces = DisjointSets::new(self.vertex_count());
        for (a, b, _) in self.edge_list() {
            pieces.join(a, b);
        }
        let are_apart = |a: usize, b: usize| a != b && !neighbours[a].contains(b);
        let largest = |piece: Vec<usize>| largest_clique(piece, are_apart);
        let mut vertices: Vec<usize> = pieces.groups().into_iter().flat_map(largest).collect();
        vertices.sort_unstable();
        vertices
    }

    #[track_caller]
    pub(super) fn neighbour_sets(&self) -> Vec<BitSet> {
        assert!(!self.is_directed(), "cliques and independent sets need `Graph::undirected`");
        let mut sets = vec![BitSet::new(self.vertex_count()); self.vertex_count()];
        for (vertex, set) in sets.iter_mut().enumerate() {
            self.neighbours(vertex).for_each(|next| set.insert(next));
            set.remove(vertex);
        }
        sets
    }
}

fn largest_clique(vertices: Vec<usize>, are_adjacent: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let n = vertices.len();
    // The colouring is tighter if it takes the vertices of high degree first.
    let degree = |a: usize| vertices.iter().filter(|&&b| are_adjacent(a, b)).count();
    let mut order = vertices.clone();
    order.sort_by_cached_key(|&vertex| Reverse(degree(vertex)));
    let mut rows = vec![BitSet::new(n); n];
    for (row, &vertex) in rows.iter_mut().zip(&order) {
        (0..n).filter(|&at| are_adjacent(vertex, order[at])).for_each(|at| row.insert(at));
    }
    let non_neighbours: Vec<BitSet> = rows.iter().map(|row| !row).collect();

    let (mut clique, mut best): (Vec<usize>, Vec<usize>) = (Vec::new(), Vec::new());
    // For each prefix of the clique: the vertices that can extend it, as a set and with their colours.
    let all = !&BitSet::new(n);
    let mut choices = vec![(coloured(&all, &non_neighbours), all)];
    while let Some((colours, candidates)) = choices.last_mut() {
        let promising = colours.pop().filter(|&(_, colour)| clique.len() + colour > best.len());
        let Some((vertex, _)) = promising else {
            choices.pop();
            clique.pop();
            continue;
        };
        candidates.remove(vertex);
        let rest = &*candidates & &rows[vertex];
        choices.push((coloured(&rest, &non_neighbours), rest));
        clique.push(vertex);
        if clique.len() > best.len() {
            best.clone_from(&clique);
        }
    }
    let mut best: Vec<usize> = best.into_iter().map(|at| order[at]).collect();
    best.sort_unstable();
    best
}

/// Each vertex with a colour from 1 on, ascending. No clique has two vertices of one colour.
fn coloured(vertices: &BitSet, non_neighbours: &[BitSet]) -> Vec<(usize, usize)> {
    let count = vertices.count();
    let (mut colours, mut colour) = (Vec::with_capacity(count), 0);
    let (mut uncoloured, mut allowed) = (vertices.clone(), BitSet::new(vertices.len()));
    while colours.len() < count {
        colour += 1;
        allowed |= &uncoloured;
        while let Some(vertex) = allowed.first() {
            colours.push((vertex, colour));
            uncoloured.remove(vertex);
            allowed.remove(vertex);
            allowed &= &non_neighbours[vertex];
        }
    }
    colours
}
