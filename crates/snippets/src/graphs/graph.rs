//! A graph as an adjacency array: all edges in one block, sorted by where they start.
//!
//! Other snippets add its methods, such as `graph.bfs(source)` and `graph.topological_order()`. An
//! edge in their results comes with its weight, so to learn its index, build on `numbered(&edges)`.
//!
//! - Known as: adjacency list, CSR.
//! - Needs: vertices `0..n`, and fewer than 2³² edges, or it panics. Parallel edges and loops are
//!   kept.
//! - Time: O(n + m) to build, with no allocation for each vertex. `add_edge` is O(1), amortised.
//! - Memory: a graph that is built edge by edge takes up to four times as much.
//! - Proven on: yosupo-shortest-path, kattis-rainbowroadrace, kattis-ticketcompleted.
//!
//! ```
//! use snippets::Graph;
//!
//! fn degree(graph: &Graph<char>, vertex: usize) -> usize {
//!     graph.neighbours(vertex).count()
//! }
//!
//! let mut graph = Graph::undirected(3, &[(0, 1, 'a')]);
//! graph.add_edge(2, 1, 'b');
//! assert_eq!(graph.edges(1).collect::<Vec<_>>(), [(0, 'a'), (2, 'b')]);
//! assert_eq!(degree(&graph, 2), 1);
//! ```

use std::fmt::{self, Debug};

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

/// In place of the end of an edge, it marks room for one.
const FREE: u32 = u32::MAX;

/// Edges with weights `W`, in the order given.
#[derive(Clone)]
pub struct Graph<W = ()> {
    /// Where the edges from each vertex start among `edges`.
    starts: Vec<u32>,
    /// Where they end. It is empty until the first `add_edge`, since the next start tells that.
    ends: Vec<u32>,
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

    /// A directed graph with no edges yet.
    pub fn empty_directed(n: usize) -> Self {
        Self::build(n, std::iter::empty())
    }

    /// An undirected graph with no edges yet.
    pub fn empty_undirected(n: usize) -> Self {
        Self { is_directed: false, ..Self::empty_directed(n) }
    }

    /// Adds an edge, both ways if the graph is undirected. Without weights, pass `()`.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, weight: W) {
        check_edge(from, to, self.vertex_count());
        self.append(from, to, weight);
        if !self.is_directed {
            self.append(to, from, weight);
        }
    }

    fn append(&mut self, from: usize, to: usize, weight: W) {
        if self.ends.is_empty() {
            self.ends = self.starts[1..].to_vec();
        }
        let (start, end) = (self.starts[from], self.ends[from]);
        if !matches!(self.edges.get(end as usize), Some((FREE, _))) {
            // The vertex's edges move to the end, with room for as many again.
            let (place, count) = (self.edges.len(), (end - start) as usize);
            self.edges.extend_from_within(start as usize..end as usize);
            self.edges.resize(place + 2 * count + 1, (FREE, weight));
            assert!(self.edges.len() < FREE as usize, "the graph has too many edges");
            (self.starts[from], self.ends[from]) = (place as u32, (place + count) as u32);
        }
        self.edges[self.ends[from] as usize] = (to as u32, weight);
        self.ends[from] += 1;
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
    pub(super) fn build(n: usize, all: impl Iterator<Item = (usize, usize, W)> + Clone) -> Self {
        let mut starts: Vec<u32> = vec![0; n + 1];
        for (from, to, _) in all.clone() {
            check_edge(from, to, n);
            starts[from + 1] += 1;
        }
        for vertex in 0..n {
            let end = starts[vertex].checked_add(starts[vertex + 1]);
            starts[vertex + 1] = end.expect("the graph has too many edges");
        }
        let mut next_free = starts.clone();
        let mut edges = vec![(0, W::default()); starts[n] as usize];
        for (from, to, weight) in all {
            edges[next_free[from] as usize] = (to as u32, weight);
            next_free[from] += 1;
        }
        Self { starts, ends: Vec::new(), edges, is_directed: true }
    }

    /// The `n` that it was built with.
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// Whether its edges go one way.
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
        let start = self.starts[vertex];
        let end = *self.ends.get(vertex).unwrap_or(&self.starts[vertex + 1]);
        self.edges[start as usize..end as usize].iter().map(|&(to, weight)| (to as usize, weight))
    }

    /// The end of each edge from `vertex`.
    #[track_caller]
    pub fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        self.edges(vertex).map(|(to, _)| to)
    }
}

#[inline]
#[track_caller]
fn check_edge(from: usize, to: usize, n: usize) {
    assert!(from.max(to) < n, "the edge {:?} is outside the vertices 0..{}", (from, to), n);
}

// Other snippets do without the rest.

impl<W: Copy + Default> Graph<W> {
    /// The number of edges into each vertex. In an undirected graph that is its degree.
    pub fn in_degrees(&self) -> Vec<usize> {
        let mut degrees = vec![0; self.vertex_count()];
        (0..self.vertex_count())
            .flat_map(|from| self.neighbours(from))
            .for_each(|to| degrees[to] += 1);
        degrees
    }
}

/// A row for each vertex, with the end and the weight of each of its edges.
impl<W: Copy + Default + Debug> Debug for Graph<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let row = |vertex: usize| self.edges(vertex).collect::<Vec<_>>();
        formatter.debug_list().entries((0..self.vertex_count()).map(row)).finish()
    }
}
