//! Flows with a lower and an upper bound on each edge, and no costs: any, the greatest or the least.
//!
//! - Known as: flow, lower bounds, feasible flow, circulation with demands, minimum flow.
//! - Needs: `Graph::directed`, and supplies and positive lower bounds whose sum fits an `i64`, or it
//!   panics. `i64::MAX` serves for no upper bound.
//! - Time: one or two maximum flows.
//! - Proven on: the random tests.
//!
//! ```
//! let graph = snippets::Graph::directed(3, &[(0, 1, (0, 5)), (1, 2, (2, 9))]);
//! let most = graph.max_flow_within(0, 2, |(least, most)| (least, most)).unwrap();
//! assert_eq!((most.value, most.edges().next()), (5, Some((0, 1, (0, 5), 5))));
//! assert_eq!(graph.min_flow_within(0, 2, |bounds| bounds).unwrap().value, 2);
//! assert!(graph.flow_within(&[1, 0, -1], |bounds| bounds).is_none());
//! ```

use super::graph::{numbered, Graph};
use super::residual::check_ends;
use super::whole::Whole;

/// A flow through a graph with weights `W`.
#[derive(Clone, Debug)]
pub struct FlowWithin<W> {
    /// How much flows from the source to the sink. It is never negative, and `flow_within` leaves it 0.
    pub value: i64,
    edges: Vec<(usize, usize, W, i64)>,
}

impl<W: Copy> FlowWithin<W> {
    /// Each edge as `(from, to, weight, flow)`, in the order of `edge_list`.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize, W, i64)> + '_ {
        self.edges.iter().copied()
    }
}

impl<W: Copy + Default> Graph<W> {
    /// Any flow within the bounds `(least, most)`. A supply is what leaves a vertex, less what enters.
    #[track_caller]
    pub fn flow_within<B: Whole>(
        &self,
        supplies: &[i64],
        bounds_of: impl Fn(W) -> (B, B),
    ) -> Option<FlowWithin<W>> {
        let n = self.vertex_count();
        assert!(supplies.len() == n, "there are {} supplies for {} vertices", supplies.len(), n);
        let mut pipes = self.pipes(bounds_of);
        meet(&mut pipes, supplies).then(|| self.flow_of(&pipes, 0))
    }

    /// The greatest flow from one vertex to another within the bounds, if there is any.
    #[track_caller]
    pub fn max_flow_within<B: Whole>(
        &self,
        source: usize,
        sink: usize,
        bounds_of: impl Fn(W) -> (B, B),
    ) -> Option<FlowWithin<W>> {
        let (mut pipes, value) = self.first_flow(source, sink, bounds_of)?;
        let more = send(&mut pipes, self.vertex_count(), source, sink);
        assert!(more < i64::MAX - value, "the flow has no limit, or does not fit an i64");
        Some(self.flow_of(&pipes, value + more))
    }

    /// The least such flow.
    #[track_caller]
    pub fn min_flow_within<B: Whole>(
        &self,
        source: usize,
        sink: usize,
        bounds_of: impl Fn(W) -> (B, B),
    ) -> Option<FlowWithin<W>> {
        let (mut pipes, value) = self.first_flow(source, sink, bounds_of)?;
        // At most all of it goes back, from a new vertex through the sink.
        let n = self.vertex_count();
        pipes.push(Pipe::new(n, sink, 0, value.into()));
        let less = send(&mut pipes, n + 1, n, source);
        Some(self.flow_of(&pipes, value - less))
    }

    /// Any flow between two vertices, and its value. A pipe back from the sink makes it a circulation.
    #[track_caller]
    fn first_flow<B: Whole>(
        &self,
        source: usize,
        sink: usize,
        bounds_of: impl Fn(W) -> (B, B),
    ) -> Option<(Vec<Pipe>, i64)> {
        check_ends(source, sink, self.vertex_count());
        let mut pipes = self.pipes(bounds_of);
        pipes.push(Pipe::new(sink, source, 0, i64::MAX.into()));
        let is_met = meet(&mut pipes, &vec![0; self.vertex_count()]);
        let back = pipes.pop().unwrap();
        is_met.then_some((pipes, back.flow as i64))
    }

    #[track_caller]
    fn pipes<B: Whole>(&self, bounds_of: impl Fn(W) -> (B, B)) -> Vec<Pipe> {
        assert!(self.is_directed(), "a flow within bounds needs `Graph::directed`");
        let pipe = |(from, to, weight): (usize, usize, W)| {
            let (least, most) = bounds_of(weight);
            Pipe::new(from, to, least.to_wide(), most.to_wide().min(i64::MAX.into()))
        };
        self.edge_list().into_iter().map(pipe).collect()
    }

    fn flow_of(&self, pipes: &[Pipe], value: i64) -> FlowWithin<W> {
        let with_flow =
            |((from, to, weight), pipe): (_, &Pipe)| (from, to, weight, pipe.flow as i64);
        FlowWithin {
            value,
            edges: self.edge_list().into_iter().zip(pipes).map(with_flow).collect(),
        }
    }
}

struct Pipe {
    from: usize,
    to: usize,
    least: i128,
    most: i128,
    flow: i128,
}

impl Pipe {
    fn new(from: usize, to: usize, least: i128, most: i128) -> Self {
        // It starts as near to 0 as it may, so that wide bounds make no large excess.
        Self { from, to, least, most, flow: least.max(most.min(0)) }
    }
}

/// Makes the pipes meet the supplies, and tells whether they can.
#[track_caller]
fn meet(pipes: &mut Vec<Pipe>, supplies: &[i64]) -> bool {
    let (n, m) = (supplies.len(), pipes.len());
    let mut excesses: Vec<i128> = supplies.iter().map(|&supply| supply.into()).collect();
    for pipe in pipes.iter() {
        excesses[pipe.from] -= pipe.flow;
        excesses[pipe.to] += pipe.flow;
    }
    if pipes.iter().any(|pipe| pipe.least > pipe.most) {
        return false;
    }
    // A new source feeds each excess, and a new sink takes each shortage.
    for (vertex, excess) in excesses.into_iter().enumerate().filter(|&(_, excess)| excess != 0) {
        let (from, to) = if excess > 0 { (n, vertex) } else { (vertex, n + 1) };
        pipes.push(Pipe::new(from, to, 0, excess.abs()));
    }
    send(pipes, n + 2, n, n + 1);
    pipes.drain(m..).all(|pipe| pipe.flow == pipe.most)
}

/// Sends as much more as the bounds allow, and gives that amount.
#[track_caller]
fn send(pipes: &mut [Pipe], n: usize, source: usize, sink: usize) -> i64 {
    let both_ways =
        |it: &Pipe| [(it.from, it.to, it.most - it.flow), (it.to, it.from, it.flow - it.least)];
    let arcs: Vec<(usize, usize, i128)> = pipes.iter().flat_map(both_ways).collect();
    let mut open = numbered(&arcs);
    open.retain(|&(_, _, arc)| arcs[arc].2 > 0);
    let flow = Graph::directed(n, &open).max_flow_by(source, sink, |arc| arcs[arc].2);
    for (_, _, arc, amount) in flow.edges() {
        pipes[arc / 2].flow += i128::from(if arc % 2 == 0 { amount } else { -amount });
    }
    flow.value
}
