//! The cheapest flow that meets each vertex's supply, and a lower and an upper bound on each edge.
//!
//! Costs and bounds may be negative, and a cycle may have a negative cost. If there are no costs,
//! `flow_within` is much faster.
//!
//! - Known as: flow, b-flow, min cost circulation, network simplex, transportation.
//! - Needs: `Graph::directed`, and no cycle of negative cost and unlimited room, or it panics. Amounts,
//!   and n times any cost, must lie within ±10¹⁸. A larger upper bound means no limit.
//! - Time: usually well below O(nm), and the size of the numbers hardly matters. A long thin graph
//!   takes O(n²), so there prefer `cheapest_flow`. No polynomial bound is known.
//! - Proven on: yosupo-min-cost-b-flow.
//!
//! ```
//! use snippets::{BoundedFlow, Graph};
//!
//! // A weight is the least and the most that the edge carries, and the cost of each unit.
//! let graph = Graph::directed(2, &[(0, 1, (0, 9, 1)), (0, 1, (2, 9, 5))]);
//! // Vertex 0 supplies 7 units, and vertex 1 takes them.
//! let flow: BoundedFlow<(i32, i32, i32)> = graph.bounded_flow(&[7, -7]).unwrap();
//! assert_eq!((flow.cost, flow.edges().last()), (15, Some((0, 1, (2, 9, 5), 2))));
//! assert!(graph.bounded_flow(&[1, -1]).is_none());
//! ```

use super::graph::Graph;
use super::simplex_tree::{Pipe, SimplexTree, UNLIMITED};
use super::whole::Whole;

/// A flow through a graph with weights `W`.
#[derive(Clone, Debug)]
pub struct BoundedFlow<W> {
    /// What it costs.
    pub cost: i128,
    edges: Vec<(usize, usize, W, i64)>,
    /// A solution of the dual. An edge carries its least if `cost + potentials[from]` is above
    /// `potentials[to]`, and its most if that is below.
    pub potentials: Vec<i64>,
}

impl<W: Copy> BoundedFlow<W> {
    /// Each edge as `(from, to, weight, flow)`, in the order of `edge_list`.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize, W, i64)> + '_ {
        self.edges.iter().copied()
    }
}

const LIMIT: i128 = 1_000_000_000_000_000_000;

impl<B: Whole, P: Whole> Graph<(B, B, P)> {
    /// The cheapest flow that meets the supplies, if any does. Each weight is `(least, most, cost)`.
    ///
    /// A supply is what leaves a vertex, less what enters it.
    #[track_caller]
    pub fn bounded_flow(&self, supplies: &[i64]) -> Option<BoundedFlow<(B, B, P)>> {
        self.bounded_flow_by(supplies, |weight| weight)
    }
}

impl<W: Copy + Default> Graph<W> {
    /// Like `bounded_flow`, but a closure gives the bounds and the cost of each weight.
    #[track_caller]
    pub fn bounded_flow_by<B: Whole, P: Whole>(
        &self,
        supplies: &[i64],
        terms_of: impl Fn(W) -> (B, B, P),
    ) -> Option<BoundedFlow<W>> {
        assert!(self.is_directed(), "a bounded flow needs `Graph::directed`");
        let (n, edges) = (self.vertex_count(), self.edge_list());
        assert!(supplies.len() == n, "there are {} supplies for {} vertices", supplies.len(), n);
        // Each edge carries its least from the start, and its pipe carries the rest.
        let mut excesses: Vec<i128> = supplies.iter().map(|&supply| supply.into()).collect();
        let mut pipes = Vec::new();
        for &(from, to, weight) in &edges {
            let (least, most, cost) = terms_of(weight);
            let (least, most, cost) = (least.to_wide(), most.to_wide(), cost.to_wide());
            assert!(least.abs() <= LIMIT, "the lower bound {} is too large", least);
            assert!(cost.abs() * n as i128 <= LIMIT, "the cost {} is too large", cost);
            if least > most {
                return None;
            }
            excesses[from] -= least;
            excesses[to] += least;
            let room = if most > LIMIT { UNLIMITED } else { (most - least) as i64 };
            pipes.push(Pipe {
                ends: [from as u32, to as u32],
                cost: cost as i64,
                rooms: [room, 0],
            });
        }
        assert!(excesses.iter().all(|excess| excess.abs() <= LIMIT), "a supply is too large");
        let excesses: Vec<i64> = excesses.into_iter().map(|excess| excess as i64).collect();

        let mut tree = SimplexTree::new(pipes, &excesses);
        tree.optimise();
        let (pipes, detours) = tree.pipes.split_at(edges.len());
        if detours.iter().any(|pipe| pipe.rooms[1] > 0) {
            return None;
        }
        let potentials = (0..n).map(|vertex| tree.potential(vertex) - tree.potential(0)).collect();
        let mut flow = BoundedFlow { cost: 0, edges: Vec::new(), potentials };
        for (&(from, to, weight), pipe) in edges.iter().zip(pipes) {
            let amount = terms_of(weight).0.to_wide() + i128::from(pipe.rooms[1]);
            assert!(amount <= LIMIT, "the cost has no least value, or a flow is too large");
            flow.cost += amount * i128::from(pipe.cost);
            flow.edges.push((from, to, weight, amount as i64));
        }
        Some(flow)
    }
}
