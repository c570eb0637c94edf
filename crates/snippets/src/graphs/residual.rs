//! The residual network that the flows share: each edge is an arc, and has a twin that leads back.
//!
//! - Known as: residual graph.
//! - Needs: capacities that are not negative, or it panics. One above `i64::MAX` counts as that.
//! - Time: O(n + m) to build.
//! - Proven on: the random tests.

use super::graph::Graph;
use std::ops::Range;

#[derive(Clone, Copy, Default)]
pub struct Arc {
    pub to: u32,
    pub twin: u32,
    /// How much more it can carry. With its twin's, that may be two capacities of `i64::MAX`.
    pub room: u64,
}

/// All arcs in one block, sorted by where they start.
#[derive(Clone)]
pub struct Residual<W> {
    starts: Vec<u32>,
    pub arcs: Vec<Arc>,
    /// The arc, the capacity and the weight of each edge.
    pub edges: Vec<(u32, i64, W)>,
}

impl<W: Copy + Default> Residual<W> {
    /// Nothing flows yet. The twin of an undirected edge has its capacity too.
    #[track_caller]
    pub fn new(graph: &Graph<W>, capacity_of: impl Fn(W) -> i128) -> Self {
        let n = graph.vertex_count();
        let all = graph.edge_list();
        let mut starts: Vec<u32> = vec![0; n + 1];
        for &(from, to, _) in &all {
            starts[from + 1] += 1;
            starts[to + 1] += 1;
        }
        (0..n).for_each(|vertex| starts[vertex + 1] += starts[vertex]);
        let mut next_free = starts.clone();
        let mut take_place = |vertex: usize| {
            next_free[vertex] += 1;
            next_free[vertex] - 1
        };
        let mut arcs = vec![Arc::default(); starts[n] as usize];
        let mut edges = Vec::with_capacity(arcs.len() / 2);
        for (from, to, weight) in all {
            let capacity = capacity_of(weight);
            assert!(capacity >= 0, "the capacity {} is negative", capacity);
            let room = capacity.min(i64::MAX.into()) as u64;
            let (arc, twin) = (take_place(from), take_place(to));
            arcs[arc as usize] = Arc { to: to as u32, twin, room };
            let room_back = if graph.is_directed() { 0 } else { room };
            arcs[twin as usize] = Arc { to: from as u32, twin: arc, room: room_back };
            edges.push((arc, room as i64, weight));
        }
        Self { starts, arcs, edges }
    }

    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn arcs_from(&self, vertex: usize) -> Range<usize> {
        self.starts[vertex] as usize..self.starts[vertex + 1] as usize
    }

    #[inline]
    pub fn twin(&self, arc: usize) -> &Arc {
        &self.arcs[self.arcs[arc].twin as usize]
    }

    #[inline]
    pub fn send(&mut self, arc: usize, amount: u64) {
        let twin = self.arcs[arc].twin as usize;
        self.arcs[arc].room -= amount;
        self.arcs[twin].room += amount;
    }

    /// Each edge as `(from, to, weight, flow)`. One that flows backwards is turned round.
    pub fn flows(&self) -> impl Iterator<Item = (usize, usize, W, i64)> + '_ {
        self.edges.iter().map(move |&(arc, capacity, weight)| {
            let Arc { to, room, .. } = self.arcs[arc as usize];
            let (from, to) = (self.twin(arc as usize).to as usize, to as usize);
            let flow = room.abs_diff(capacity as u64) as i64;
            if room <= capacity as u64 {
                (from, to, weight, flow)
            } else {
                (to, from, weight, flow)
            }
        })
    }
}

#[track_caller]
pub fn check_ends(source: usize, sink: usize, n: usize) {
    let ends = (source, sink);
    assert!(source.max(sink) < n, "the ends {:?} are outside the vertices 0..{}", ends, n);
    assert!(source != sink, "the source and the sink are both {}", source);
}
