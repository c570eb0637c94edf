//! Colours the edges of a simple graph, with at most one colour more than its highest degree.
//!
//! No two edges at a vertex get the same colour. A bipartite graph needs no extra colour: see
//! `bipartite_colouring`.
//!
//! - Known as: edge coloring, Vizing, Misra–Gries.
//! - Needs: `Graph::undirected` with no loops and no parallel edges, or it panics.
//! - Time: O(nm) at worst, and usually far less.
//! - Memory: about 150 bytes for each edge.
//! - Proven on: the random tests.
//!
//! ```
//! let triangle = snippets::Graph::undirected(3, &[(0, 1, 'a'), (1, 2, 'b'), (0, 2, 'c')]);
//! let mut colours = triangle.edge_colouring();
//! colours.sort();
//! assert_eq!(colours, [[(0, 1, 'a')], [(0, 2, 'c')], [(1, 2, 'b')]]);
//! ```

use super::bit_set::BitSet;
use super::graph::Graph;
use super::hash::{FastMap, FastSet};

impl<W: Copy + Default> Graph<W> {
    /// The edges of each colour, as `(a, b, weight)`.
    #[track_caller]
    pub fn edge_colouring(&self) -> Vec<Vec<(usize, usize, W)>> {
        assert!(!self.is_directed(), "an edge colouring needs `Graph::undirected`");
        let degree = |vertex: usize| self.neighbours(vertex).count();
        let vertices = (0..self.vertex_count()).map(|vertex| Vertex::new(degree(vertex)));
        let mut painter = Painter(vertices.collect());
        let mut weights = FastMap::default();
        for (a, b, weight) in self.edge_list() {
            let is_simple = a != b && weights.insert((a, b), weight).is_none();
            assert!(is_simple, "the edge {:?} is a loop, or comes twice", (a, b));
            // A fan is no longer than the degree of its hub.
            let (hub, end) = if degree(a) < degree(b) { (a, b) } else { (b, a) };
            painter.add(hub, end);
        }
        let mut colours: Vec<Vec<(usize, usize, W)>> = Vec::new();
        for (a, vertex) in painter.0.iter().enumerate() {
            let ends = vertex.ends.iter().map(|(&colour, &b)| (colour as usize, b as usize));
            for (colour, b) in ends.filter(|&(_, b)| a < b) {
                colours.resize(colours.len().max(colour + 1), Vec::new());
                colours[colour].push((a, b, weights[&(a, b)]));
            }
        }
        colours.retain(|edges| !edges.is_empty());
        colours
    }
}

struct Vertex {
    /// Where its edge of each colour leads.
    ends: FastMap<u32, u32>,
    /// The colours up to its degree that it lacks. There always is one.
    free: BitSet,
}

impl Vertex {
    fn new(degree: usize) -> Self {
        Self { ends: FastMap::default(), free: !&BitSet::new(degree + 1) }
    }

    fn free_colour(&self) -> usize {
        self.free.first().unwrap()
    }

    fn paint(&mut self, colour: usize, end: usize) {
        self.ends.insert(colour as u32, end as u32);
        if colour < self.free.len() {
            self.free.remove(colour);
        }
    }

    fn strip(&mut self, colour: usize) {
        self.ends.remove(&(colour as u32));
        if colour < self.free.len() {
            self.free.insert(colour);
        }
    }
}

struct Painter(Vec<Vertex>);

impl Painter {
    fn end(&self, vertex: usize, colour: usize) -> Option<usize> {
        self.0[vertex].ends.get(&(colour as u32)).map(|&end| end as usize)
    }

    fn paint(&mut self, a: usize, b: usize, colour: usize) {
        self.0[a].paint(colour, b);
        self.0[b].paint(colour, a);
    }

    /// Takes the colour from the edge that has it at a vertex, and gives the edge's other end.
    fn strip(&mut self, vertex: usize, colour: usize) -> Option<usize> {
        let other = self.end(vertex, colour)?;
        self.0[vertex].strip(colour);
        self.0[other].strip(colour);
        Some(other)
    }

    fn add(&mut self, hub: usize, end: usize) {
        // Each neighbour in the fan lacks a colour. The hub's edge of that colour leads to the next.
        let (mut fan, mut seen) = (Vec::new(), FastSet::default());
        let mut next = Some(end);
        while let Some(neighbour) = next.filter(|&neighbour| seen.insert(neighbour)) {
            let free = self.0[neighbour].free_colour();
            fan.push((neighbour, free));
            next = self.end(hub, free);
        }
        if next.is_some() {
            // Two of the fan lack the same colour. Once it is free at the hub, one still lacks it.
            let (wanted, spare) = (fan[fan.len() - 1].1, self.0[hub].free_colour());
            self.swap_along_path(hub, [wanted, spare]);
            let earlier = fan.iter().position(|&(_, free)| free == wanted).unwrap();
            match self.end(fan[earlier].0, wanted) {
                None => fan.truncate(earlier + 1),
                Some(_) => fan[earlier].1 = spare,
            }
        }
        for (neighbour, free) in fan {
            self.strip(hub, free);
            self.paint(hub, neighbour, free);
        }
    }

    /// Swaps two colours on the path that starts at a vertex with the first, and takes them in turn.
    fn swap_along_path(&mut self, start: usize, colours: [usize; 2]) {
        let mut path = vec![start];
        while let Some(next) = self.strip(path[path.len() - 1], colours[(path.len() - 1) % 2]) {
            path.push(next);
        }
        for (step, edge) in path.windows(2).enumerate() {
            self.paint(edge[0], edge[1], colours[1 - step % 2]);
        }
    }
}
