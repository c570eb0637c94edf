//! A graph as an adjacency array: all edges in one block, sorted by where they start.
//!
//! - Needs: vertices `0..n`; fewer than 2³² edges. Parallel edges and loops are kept.
//! - Time: O(n + m) to build, with no allocation for each vertex.
//! - Proven on: yosupo-shortest-path, kattis-rainbowroadrace, kattis-ticketcompleted.
//!
//! ```
//! let graph = snippets::Graph::undirected(3, &[(0, 1, 'a'), (2, 1, 'b')]);
//! assert_eq!(graph.edges(1).collect::<Vec<_>>(), [(0, 'a'), (2, 'b')]);
//! ```

/// An edge as it is read: `(from, to)` or `(from, to, weight)`.
pub trait Edge: Copy {
    /// Whatever the edge carries.
    type Weight: Copy + Default;
    /// Its start, end and weight.
    fn parts(self) -> (usize, usize, Self::Weight);
}

impl Edge for (usize, usize) {
    type Weight = ();
    fn parts(self) -> (usize, usize, ()) {
        (self.0, self.1, ())
    }
}

impl<W: Copy + Default> Edge for (usize, usize, W) {
    type Weight = W;
    fn parts(self) -> Self {
        self
    }
}

/// Edges with weights `W`, in the order given.
pub struct Graph<W> {
    first: Vec<u32>,
    edges: Vec<(u32, W)>,
}

impl<W: Copy + Default> Graph<W> {
    /// Each edge goes one way.
    pub fn directed(n: usize, edges: &[impl Edge<Weight = W>]) -> Self {
        Self::build(n, edges.iter().map(|edge| edge.parts()))
    }

    /// Each edge goes both ways.
    pub fn undirected(n: usize, edges: &[impl Edge<Weight = W>]) -> Self {
        let both_ways = |(a, b, weight)| [(a, b, weight), (b, a, weight)];
        Self::build(n, edges.iter().flat_map(|edge| both_ways(edge.parts())))
    }

    fn build(n: usize, all: impl Iterator<Item = (usize, usize, W)> + Clone) -> Self {
        // Counts go two places up, so that filling leaves each start in its own place.
        let mut first = vec![0; n + 2];
        all.clone().for_each(|(from, to, _)| {
            assert!(from.max(to) < n, "the edge {:?} is outside the vertices 0..{}", (from, to), n);
            first[from + 2] += 1;
        });
        (2..n + 2).for_each(|vertex| first[vertex] += first[vertex - 1]);
        let mut edges = vec![(0, W::default()); first[n + 1] as usize];
        all.for_each(|(from, to, weight)| {
            edges[first[from + 1] as usize] = (to as u32, weight);
            first[from + 1] += 1;
        });
        first.pop();
        Self { first, edges }
    }

    /// The end and the weight of each edge from `vertex`.
    pub fn edges(&self, vertex: usize) -> impl Iterator<Item = (usize, W)> + '_ {
        let range = self.first[vertex] as usize..self.first[vertex + 1] as usize;
        self.edges[range].iter().map(|&(to, weight)| (to as usize, weight))
    }

    /// The end of each edge from `vertex`.
    pub fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        self.edges(vertex).map(|(to, _)| to)
    }
}
