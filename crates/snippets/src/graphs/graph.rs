//! A graph as an adjacency array: all edges in one block, sorted by where they start.
//!
//! Other snippets add its methods, such as `graph.bfs(source)` and `graph.topological_order()`. An
//! edge in their results comes with its weight, so to learn its index, build on `numbered(&edges)`.
//!
//! - Known as: adjacency list, CSR.
//! - Needs: vertices `0..n`, and fewer than 2³² edges, or it panics. Parallel edges and loops are
//!   kept.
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

/// The same edges, each with its index as its weight.
pub fn numbered(edges: &[impl Edge]) -> Vec<(usize, usize, usize)> {
    let parts = edges.iter().map(|edge| edge.parts());
    parts.enumerate().map(|(index, (from, to, _))| (from, to, index)).collect()
}

/// Edges with weights `W`, in the order given.
#[derive(Clone)]
pub struct Graph<W> {
    /// The edges from vertex `v` are `edges[first[v]..first[v + 1]]`.
    first: Vec<u32>,
    edges: Vec<(u32, W)>,
    is_directed: bool,
}

impl<W: Copy + Default> Graph<W> {
    /// Each edge goes one way.
    #[track_caller]
    pub fn directed(n: usize, edges: &[impl Edge<Weight = W>]) -> Self {
        Self::build(n, edges.iter().map(|edge| edge.parts()))
    }

    /// Each edge goes both ways.
    #[track_caller]
    pub fn undirected(n: usize, edges: &[impl Edge<Weight = W>]) -> Self {
        let both_ways = |(a, b, weight)| [(a, b, weight), (b, a, weight)];
        let all = edges.iter().flat_map(|edge| both_ways(edge.parts()));
        Self { is_directed: false, ..Self::build(n, all) }
    }

    /// The graph with every edge turned round. It takes O(n + m).
    pub fn reversed(&self) -> Self {
        let n = self.vertex_count();
        let turned = |from: usize| self.edges(from).map(move |(to, weight)| (to, from, weight));
        let all: Vec<_> = (0..n).flat_map(turned).collect();
        Self { is_directed: self.is_directed, ..Self::directed(n, &all) }
    }

    /// A counting sort by where each edge starts.
    #[track_caller]
    fn build(n: usize, all: impl Iterator<Item = (usize, usize, W)> + Clone) -> Self {
        let mut first: Vec<u32> = vec![0; n + 1];
        let mut count: u32 = 0;
        for (from, to, _) in all.clone() {
            assert!(from.max(to) < n, "the edge {:?} is outside the vertices 0..{}", (from, to), n);
            count = count.checked_add(1).expect("the graph has too many edges");
            first[from + 1] += 1;
        }
        for vertex in 0..n {
            first[vertex + 1] += first[vertex];
        }
        let mut next_free = first.clone();
        let mut edges = vec![(0, W::default()); count as usize];
        for (from, to, weight) in all {
            edges[next_free[from] as usize] = (to as u32, weight);
            next_free[from] += 1;
        }
        Self { first, edges, is_directed: true }
    }

    /// The `n` that it was built with.
    pub fn vertex_count(&self) -> usize {
        self.first.len() - 1
    }

    /// Whether `directed` built it.
    pub fn is_directed(&self) -> bool {
        self.is_directed
    }

    /// Each edge as `(from, to, weight)`. An undirected one comes once, with `from <= to`.
    pub fn edge_list(&self) -> Vec<(usize, usize, W)> {
        let mut list = Vec::new();
        // An undirected loop stands twice at its vertex.
        let mut loop_ends = 0;
        for from in 0..self.vertex_count() {
            for (to, weight) in self.edges(from) {
                loop_ends += usize::from(from == to);
                if self.is_directed || from < to || (from == to && loop_ends % 2 == 1) {
                    list.push((from, to, weight));
                }
            }
        }
        list
    }

    /// The end and the weight of each edge from `vertex`.
    #[track_caller]
    pub fn edges(&self, vertex: usize) -> impl Iterator<Item = (usize, W)> + '_ {
        let n = self.vertex_count();
        assert!(vertex < n, "{} is outside the vertices 0..{}", vertex, n);
        let range = self.first[vertex] as usize..self.first[vertex + 1] as usize;
        self.edges[range].iter().map(|&(to, weight)| (to as usize, weight))
    }

    /// The end of each edge from `vertex`.
    #[track_caller]
    pub fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        self.edges(vertex).map(|(to, _)| to)
    }
}
