//! The bridges, cut vertices and two-edge-connected components of an undirected graph.
//!
//! - Known as: low link, articulation points, bridges, 2ECC.
//! - Needs: `Graph::undirected`, or it panics. Parallel edges are no bridges.
//! - Time: O(n + m).
//! - Proven on: yosupo-two-edge-connected-components.
//!
//! ```
//! let cuts = snippets::Graph::undirected(3, &[(0, 1, 'a'), (1, 0, 'b'), (1, 2, 'c')]).cuts();
//! assert_eq!((&cuts.bridges[..], &cuts.vertices[..]), (&[(1, 2, 'c')][..], &[1][..]));
//! assert_eq!(cuts.groups(), [vec![2], vec![0, 1]]);
//! ```

use super::graph::Graph;

/// Where a graph falls apart.
#[derive(Clone, Debug)]
pub struct Cuts<W> {
    /// The edges on no cycle, as `(a, b, weight)`.
    pub bridges: Vec<(usize, usize, W)>,
    /// The vertices without which the graph has more components, ascending.
    pub vertices: Vec<usize>,
    /// For each vertex, the number of its component in the graph without its bridges.
    pub component: Vec<usize>,
    /// The number of those components.
    pub count: usize,
}

/// A vertex on the path of the depth-first search.
struct Frame<W, E> {
    vertex: usize,
    /// That of the edge from its parent.
    weight: W,
    /// Its parent, until the edge back there has been passed over once.
    way_back: Option<usize>,
    /// The earliest time that its subtree has an edge to.
    low: usize,
    edges: E,
}

const UNSEEN: usize = usize::MAX;

impl<W: Copy + Default> Graph<W> {
    /// Finds all three in one search.
    #[track_caller]
    pub fn cuts(&self) -> Cuts<W> {
        assert!(!self.is_directed(), "bridges and cut vertices need `Graph::undirected`");
        let n = self.vertex_count();
        let mut cuts =
            Cuts { bridges: Vec::new(), vertices: Vec::new(), component: vec![0; n], count: 0 };
        let mut times = vec![UNSEEN; n];
        let mut clock = 0;
        // How many pieces the removal of each vertex would leave of its component.
        let mut pieces: Vec<u32> = vec![0; n];
        let mut unplaced = Vec::new();
        let frame = |vertex: usize, weight: W, way_back: Option<usize>| Frame {
            vertex,
            weight,
            way_back,
            low: UNSEEN,
            edges: self.edges(vertex),
        };
        let mut path = Vec::new();
        for root in 0..n {
            if times[root] == UNSEEN {
                path.push(frame(root, W::default(), None));
            }
            while let Some(mut top) = path.pop() {
                let here = top.vertex;
                if times[here] == UNSEEN {
                    times[here] = clock;
                    clock += 1;
                    unplaced.push(here);
                }
                if let Some((child, weight)) = top.next_child(&times) {
                    path.extend([top, frame(child, weight, Some(here))]);
                    continue;
                }
                let is_cut_off = top.low >= times[here];
                if is_cut_off {
                    cuts.close_component(&mut unplaced, here);
                }
                let Some(parent) = path.last_mut() else { break };
                parent.low = parent.low.min(top.low);
                pieces[here] += 1;
                pieces[parent.vertex] += u32::from(top.low >= times[parent.vertex]);
                if is_cut_off {
                    cuts.bridges.push((parent.vertex, here, top.weight));
                }
            }
        }
        cuts.vertices = (0..n).filter(|&vertex| pieces[vertex] > 1).collect();
        cuts
    }
}

impl<W, E: Iterator<Item = (usize, W)>> Frame<W, E> {
    /// Follows its edges up to the next one that leads to an unseen vertex.
    fn next_child(&mut self, times: &[usize]) -> Option<(usize, W)> {
        loop {
            let (next, weight) = self.edges.next()?;
            if times[next] == UNSEEN {
                return Some((next, weight));
            } else if self.way_back == Some(next) {
                self.way_back = None;
            } else {
                self.low = self.low.min(times[next]);
            }
        }
    }
}

impl<W> Cuts<W> {
    /// Makes a component of the vertices that were seen from `first` on.
    fn close_component(&mut self, unplaced: &mut Vec<usize>, first: usize) {
        while let Some(vertex) = unplaced.pop() {
            self.component[vertex] = self.count;
            if vertex == first {
                break;
            }
        }
        self.count += 1;
    }

    /// The vertices of each two-edge-connected component, ascending.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.count];
        for (vertex, &component) in self.component.iter().enumerate() {
            groups[component].push(vertex);
        }
        groups
    }
}
