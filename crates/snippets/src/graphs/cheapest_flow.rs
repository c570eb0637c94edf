//! The cheapest way to send as much as can be sent, up to a limit, from one vertex to another.
//!
//! For lower bounds, several sources or negative cycles, take `bounded_flow`. That one is also often
//! faster if the flow takes thousands of paths.
//!
//! - Known as: flow, min cost flow, minimum cost flow, min cost max flow, min cost, MCMF, MCF,
//!   successive shortest paths.
//! - Needs: `Graph::directed`, capacities that are not negative, no cycle of negative cost, and a
//!   total cost that fits an `i64`, or it panics. Costs may be negative. The largest cost at each
//!   vertex, summed over the vertices, must stay within 10¹⁸.
//! - Time: O(m log n) for each path that it fills. Negative costs add O(nm) at worst, but only
//!   O(m) if the graph has no cycle.
//! - Memory: 64 bytes and a weight for each edge.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{CheapestFlow, Graph};
//!
//! // A weight is a capacity, and the cost of each unit.
//! let mut graph = Graph::directed(3, &[(0, 1, (2, -1)), (0, 2, (9, 5))]);
//! graph.add_edge(1, 2, (2, 3));
//! let flow: CheapestFlow<(i32, i32)> = graph.cheapest_flow(0, 2, 3);
//! assert_eq!((flow.value, flow.cost, &flow.corners[..]), (3, 9, &[(0, 0), (2, 4), (3, 9)][..]));
//! assert_eq!(flow.edges().next(), Some((0, 1, (2, -1), 2)));
//! assert_eq!(Graph::<(i64, i64)>::empty_directed(2).cheapest_flow(0, 1, i64::MAX).value, 0);
//! ```

use super::graph::Graph;
use super::potentials::{first_potentials, MOST_COST};
use super::residual::{check_ends, Residual};
use super::whole::Whole;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::convert::TryFrom;
use std::fmt::{self, Debug};

const UNREACHED: i64 = i64::MAX;

/// A flow through a graph with weights `W`.
#[derive(Clone)]
pub struct CheapestFlow<W> {
    /// How much flows from the source to the sink.
    pub value: i64,
    /// What that costs.
    pub cost: i64,
    /// The corners of the graph of the least cost against the amount, as `(amount, cost)`.
    pub corners: Vec<(i64, i64)>,
    network: Residual<W>,
}

impl<C: Whole, P: Whole> Graph<(C, P)> {
    /// Each weight is `(capacity, cost)`. For a maximum flow, pass `i64::MAX` as the limit.
    #[track_caller]
    pub fn cheapest_flow(&self, source: usize, sink: usize, limit: i64) -> CheapestFlow<(C, P)> {
        self.cheapest_flow_by(source, sink, limit, |weight| weight)
    }
}

impl<W: Copy + Default> Graph<W> {
    /// Like `cheapest_flow`, but a closure gives the capacity and the cost of each weight.
    #[track_caller]
    pub fn cheapest_flow_by<C: Whole, P: Whole>(
        &self,
        source: usize,
        sink: usize,
        limit: i64,
        terms_of: impl Fn(W) -> (C, P),
    ) -> CheapestFlow<W> {
        assert!(self.is_directed(), "a cheapest flow needs `Graph::directed`");
        assert!(limit >= 0, "the limit {} is negative", limit);
        let network = Residual::new(self, |weight| terms_of(weight).0.to_wide());
        check_ends(source, sink, self.vertex_count());
        let mut costs = vec![0; network.arcs.len()];
        for &(arc, _, weight) in &network.edges {
            let (arc, cost) = (arc as usize, narrow(terms_of(weight).1.to_wide()));
            (costs[arc], costs[network.arcs[arc].twin as usize]) = (cost, cost.saturating_neg());
        }
        let mut paths = Paths::new(network, costs, source);
        let (mut value, mut cost, mut corners) = (0, 0, vec![(0, 0)]);
        let mut last_price = None;
        while value < limit {
            let Some(price) = paths.search(sink) else { break };
            let amount = paths.fill(sink, limit - value);
            value += amount;
            cost = narrow(i128::from(cost) + i128::from(amount) * i128::from(price));
            if last_price.replace(price) == Some(price) {
                corners.pop();
            }
            corners.push((value, cost));
        }
        CheapestFlow { value, cost, corners, network: paths.network }
    }
}

#[track_caller]
fn narrow(cost: i128) -> i64 {
    i64::try_from(cost).expect("a cost does not fit an i64")
}

/// The cheapest paths from the source, one after another.
struct Paths<W> {
    network: Residual<W>,
    costs: Vec<i64>,
    source: usize,
    /// `cost + potentials[from] - potentials[to]` is not negative for any arc with room.
    potentials: Vec<i64>,
    /// For each vertex, the arc that leads back along the way of the last search.
    arrivals: Vec<u32>,
}

impl<W: Copy + Default> Paths<W> {
    #[track_caller]
    fn new(network: Residual<W>, costs: Vec<i64>, source: usize) -> Self {
        let n = network.vertex_count();
        let max_cost =
            |at: usize| costs[network.arcs_from(at)].iter().map(|cost| cost.unsigned_abs()).max();
        let cost_bound = (0..n).filter_map(max_cost).fold(0, u64::saturating_add);
        assert!(cost_bound <= MOST_COST as u64, "the costs are too large for their sums to fit");
        let potentials = first_potentials(&network, &costs);
        Self { network, costs, source, potentials, arrivals: vec![0; n] }
    }

    /// The cost of the cheapest path with room, by Dijkstra's algorithm.
    fn search(&mut self, sink: usize) -> Option<i64> {
        let Self { network, costs, source, potentials, arrivals } = self;
        let mut distances = vec![UNREACHED; potentials.len()];
        distances[*source] = 0;
        // Many arcs cost nothing, and their ends need not go through the heap.
        let (mut heap, mut same_distance) = (BinaryHeap::new(), vec![(Reverse(0), *source)]);
        let mut settled = Vec::new();
        loop {
            let (Reverse(distance), here) = same_distance.pop().or_else(|| heap.pop())?;
            if here == sink {
                break;
            }
            if distance > distances[here] {
                continue;
            }
            settled.push(here);
            let arcs = network.arcs_from(here);
            for (arc, cost) in network.arcs[arcs.clone()].iter().zip(&costs[arcs]) {
                if arc.room == 0 {
                    continue;
                }
                let next = arc.to as usize;
                let offer = distance + cost + potentials[here] - potentials[next];
                if offer < distances[next] {
                    (distances[next], arrivals[next]) = (offer, arc.twin);
                    if offer == distance {
                        same_distance.push((Reverse(offer), next));
                    } else {
                        heap.push((Reverse(offer), next));
                    }
                }
            }
        }
        for vertex in settled {
            potentials[vertex] -= distances[sink] - distances[vertex];
        }
        Some(potentials[sink] - potentials[*source])
    }

    /// Sends all that fits, up to a limit, along that path.
    fn fill(&mut self, sink: usize, limit: i64) -> i64 {
        let (mut path, mut here) = (Vec::new(), sink);
        while here != self.source {
            let back = self.network.arcs[self.arrivals[here] as usize];
            path.push(back.twin as usize);
            here = back.to as usize;
        }
        let amount =
            path.iter().map(|&arc| self.network.arcs[arc].room).fold(limit as u64, u64::min);
        path.iter().for_each(|&arc| self.network.send(arc, amount));
        amount as i64
    }
}

impl<W: Copy + Default> CheapestFlow<W> {
    /// Each edge as `(from, to, weight, flow)`, in the order of `edge_list`.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize, W, i64)> + '_ {
        self.network.flows()
    }
}

/// Its value and cost, and each edge that carries something.
impl<W: Copy + Default + Debug> Debug for CheapestFlow<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let used: Vec<_> = self.edges().filter(|edge| edge.3 > 0).collect();
        write!(formatter, "{} for {} through {:?}", self.value, self.cost, used)
    }
}
