//! A maximum flow from one vertex to another, and a minimum cut between them.
//!
//! `flow_paths` splits a flow into paths, and `flow_within` allows lower bounds.
//!
//! - Known as: Dinic, min cut, s-t cut, Ford–Fulkerson, flow, maximum flow, minimum cut,
//!   Edmonds–Karp, ISAP, HLPP.
//! - Needs: integer capacities that are not negative, and a flow below `i64::MAX`, or it panics.
//!   `i64::MAX` serves for no limit. An undirected edge carries its capacity in either direction.
//! - Time: O(n² m), and usually far less. It is O(m √m) if all capacities are 1.
//! - Memory: 48 bytes and a weight for each edge.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{Graph, MaxFlow};
//!
//! let mut graph = Graph::empty_directed(3);
//! for (from, to, capacity) in [(0, 1, 5), (0, 2, 1), (1, 2, 3)] {
//!     graph.add_edge(from, to, capacity);
//! }
//! let flow: MaxFlow<i32> = graph.max_flow(0, 2);
//! assert_eq!((flow.value, flow.cut()), (4, vec![(0, 2, 1), (1, 2, 3)]));
//! assert_eq!((flow.edges().next(), flow.is_source_side(1)), (Some((0, 1, 5, 3)), true));
//! assert_eq!(Graph::undirected(2, &[(0, 1, 7)]).max_flow(1, 0).value, 7);
//! assert_eq!(Graph::directed(2, &[(0, 1)]).max_flow_by(1, 0, |_| 1).value, 0);
//! ```

use super::bounds::check_index;
use super::graph::Graph;
use super::residual::{check_ends, Residual};
use super::whole::Whole;
use std::fmt::{self, Debug};

const UNREACHED: u32 = u32::MAX;

/// A flow through a graph with weights `W`.
#[derive(Clone)]
pub struct MaxFlow<W> {
    /// How much flows from the source to the sink. It is also the capacity of the cut.
    pub value: i64,
    ends: (usize, usize),
    network: Residual<W>,
    /// For each vertex, the least number of arcs with room that lead there from the source.
    levels: Vec<u32>,
    is_directed: bool,
}

impl<W: Copy + Default> Graph<W> {
    /// The weights are the capacities.
    #[track_caller]
    pub fn max_flow(&self, source: usize, sink: usize) -> MaxFlow<W>
    where
        W: Whole,
    {
        self.max_flow_by(source, sink, |weight| weight)
    }

    /// Like `max_flow`, but a closure such as `|_| 1` gives the capacity of each weight.
    #[track_caller]
    pub fn max_flow_by<C: Whole>(
        &self,
        source: usize,
        sink: usize,
        capacity_of: impl Fn(W) -> C,
    ) -> MaxFlow<W> {
        let is_directed = self.is_directed();
        let network = Residual::new(self, |weight| capacity_of(weight).to_wide());
        check_ends(source, sink, self.vertex_count());
        let levels = vec![UNREACHED; self.vertex_count()];
        let mut flow = MaxFlow { value: 0, ends: (source, sink), network, levels, is_directed };
        while flow.measure_levels() {
            flow.value += flow.saturate((i64::MAX - flow.value) as u64) as i64;
            assert!(flow.value < i64::MAX, "the flow has no limit, or does not fit an i64");
        }
        flow
    }
}

/// A vertex on the way back from the sink, which asks for `wanted` and has got `received`.
struct Frame {
    vertex: usize,
    wanted: u64,
    received: u64,
}

impl<W: Copy + Default> MaxFlow<W> {
    /// Searches from the source, and tells whether the sink is reached.
    fn measure_levels(&mut self) -> bool {
        let (source, sink) = self.ends;
        self.levels.fill(UNREACHED);
        self.levels[source] = 0;
        let (mut queue, mut head) = (vec![source as u32], 0);
        while let Some(&here) = queue.get(head) {
            head += 1;
            let next_level = self.levels[here as usize] + 1;
            for arc in &self.network.arcs[self.network.arcs_from(here as usize)] {
                if arc.room > 0 && self.levels[arc.to as usize] == UNREACHED {
                    self.levels[arc.to as usize] = next_level;
                    queue.push(arc.to);
                }
            }
            if self.levels[sink] != UNREACHED {
                return true;
            }
        }
        false
    }

    /// Fills all shortest paths, up to a limit. A search from the sink meets fewer dead ends.
    fn saturate(&mut self, limit: u64) -> u64 {
        let Self { ends: (source, sink), network, levels, .. } = self;
        let mut untried: Vec<_> = (0..levels.len()).map(|at| network.arcs_from(at)).collect();
        let mut path = Vec::new();
        let mut top = Frame { vertex: *sink, wanted: limit, received: 0 };
        loop {
            if top.vertex == *source {
                top.received = top.wanted;
            }
            if top.received < top.wanted {
                let (arcs, level_before) = (&mut untried[top.vertex], levels[top.vertex] - 1);
                let is_open = |&arc: &usize| {
                    levels[network.arcs[arc].to as usize] == level_before
                        && network.twin(arc).room > 0
                };
                if let Some(arc) = arcs.find(is_open) {
                    // The arc may have room for the next visit too.
                    arcs.start = arc;
                    let wanted = network.twin(arc).room.min(top.wanted - top.received);
                    path.push(top);
                    top = Frame { vertex: network.arcs[arc].to as usize, wanted, received: 0 };
                    continue;
                }
                levels[top.vertex] = UNREACHED;
            }
            let Some(asker) = path.pop() else { return top.received };
            let arc = untried[asker.vertex].start;
            network.send(network.arcs[arc].twin as usize, top.received);
            top = Frame { received: asker.received + top.received, ..asker };
        }
    }

    /// Each edge as `(from, to, weight, flow)`, in the order of `edge_list`.
    ///
    /// An undirected edge points the way that it flows.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize, W, i64)> + '_ {
        self.network.flows()
    }

    /// Whether a vertex lies before the cut. No minimum cut has fewer vertices on that side.
    #[track_caller]
    pub fn is_source_side(&self, vertex: usize) -> bool {
        check_index(vertex, self.levels.len());
        self.levels[vertex] != UNREACHED
    }

    /// The edges of the minimum cut, as `(from, to, weight)` with `from` on the source's side.
    pub fn cut(&self) -> Vec<(usize, usize, W)> {
        let mut cut = Vec::new();
        for (from, to, weight, _) in self.edges() {
            match (self.is_source_side(from), self.is_source_side(to)) {
                (true, false) => cut.push((from, to, weight)),
                (false, true) if !self.is_directed => cut.push((to, from, weight)),
                _ => {}
            }
        }
        cut
    }
}

// Other snippets do without the rest.

/// Its value, and each edge that carries something.
impl<W: Copy + Default + Debug> Debug for MaxFlow<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let used: Vec<_> = self.edges().filter(|edge| edge.3 > 0).collect();
        write!(formatter, "{} through {:?}", self.value, used)
    }
}
