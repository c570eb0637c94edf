//! Flows, strong components and 2-SAT, beside those of ac-library-rs. Each side starts from a list
//! of edges. Vertex 0 is the source, and the last one is the sink.

use crate::race::Race;
use ac_library::{MfGraph, MinCostFlowGraph, SccGraph, TwoSat};
use snippets::{Clauses, Graph, Rng};

struct Network {
    n: usize,
    /// Each has a capacity and a cost.
    edges: Vec<(usize, usize, (i64, i64))>,
}

/// Gives each edge that is no loop a random capacity up to `widest`, and a random cost.
fn network(n: usize, widest: i64, ends: impl IntoIterator<Item = (usize, usize)>) -> Network {
    let rng = &mut Rng::new(1);
    let edge = |(from, to)| (from, to, (rng.signed(1..=widest), rng.signed(0..1000)));
    Network { n, edges: ends.into_iter().filter(|(from, to)| from != to).map(edge).collect() }
}

fn random<const N: usize, const M: usize>() -> Network {
    let rng = &mut Rng::new(2);
    network(N, 1_000_000, (0..M).map(|_| (rng.below(N), rng.below(N))))
}

/// Two sides of `SIDE` vertices, with `M` random edges between them.
fn bipartite<const SIDE: usize, const M: usize>() -> Network {
    let (rng, sink) = (&mut Rng::new(3), 2 * SIDE + 1);
    let between = (0..M).map(|_| (1 + rng.below(SIDE), 1 + SIDE + rng.below(SIDE)));
    let outer = (1..=SIDE).flat_map(|left| [(0, left), (left + SIDE, sink)]);
    network(sink + 1, 1, between.chain(outer))
}

/// A square with edges both ways, between the source above it and the sink below.
fn grid<const SIDE: usize>() -> Network {
    let cells = SIDE * SIDE;
    let across = (1..cells).filter(|cell| cell % SIDE != 0).map(|cell| (cell, cell + 1));
    let down = (1..=cells - SIDE).map(|cell| (cell, cell + SIDE));
    let outer = (1..=SIDE).flat_map(|col| [(0, col), (cells + 1 - col, cells + 1)]);
    network(cells + 2, 100, across.chain(down).flat_map(|(a, b)| [(a, b), (b, a)]).chain(outer))
}

/// A long wide pipe that ends in many narrow ones. It hurts a search that fills one path at a time.
fn broom() -> Network {
    let (handle, sink) = (1000, 11_000);
    let fan = (handle + 1..sink).flat_map(|bristle| [(handle, bristle), (bristle, sink)]);
    let mut broom = network(sink + 1, 1, fan);
    broom.edges.extend((0..handle).map(|at| (at, at + 1, (1 << 40, 0))));
    broom
}

/// Every path has another length, so Dinic's algorithm needs a phase for each.
fn stairs() -> Network {
    let sink = 3000;
    let mut stairs = network(sink + 1, 1, (1..sink).map(|step| (step, sink)));
    stairs.edges.extend((1..sink).map(|step| (step - 1, step, (1 << 40, 1))));
    stairs
}

/// One cycle through all vertices, as long as the peer's recursion allows.
fn ring() -> Network {
    let order = Rng::new(4).permutation(30_000);
    network(order.len(), 1, (0..order.len()).map(|at| (order[at], order[(at + 1) % order.len()])))
}

/// No cycle, so every vertex is a component.
fn acyclic() -> Network {
    let mut acyclic = random::<500_000, 1_000_000>();
    acyclic.edges.retain(|(from, to, _)| from < to);
    acyclic
}

fn our_max_flow(Network { n, edges }: &Network) -> u64 {
    Graph::directed(*n, edges).max_flow_by(0, n - 1, |(capacity, _)| capacity).value as u64
}

fn their_max_flow(Network { n, edges }: &Network) -> u64 {
    let mut graph = MfGraph::new(*n);
    edges.iter().for_each(|&(from, to, (capacity, _))| _ = graph.add_edge(from, to, capacity));
    graph.flow(0, n - 1) as u64
}

fn our_cheapest_flow(Network { n, edges }: &Network) -> u64 {
    Graph::directed(*n, edges).cheapest_flow(0, n - 1, i64::MAX).cost as u64
}

fn their_cheapest_flow(Network { n, edges }: &Network) -> u64 {
    let mut graph = MinCostFlowGraph::new(*n);
    for &(from, to, (capacity, cost)) in edges {
        graph.add_edge(from, to, capacity, cost);
    }
    graph.flow(0, n - 1, i64::MAX).1 as u64
}

fn our_components(Network { n, edges }: &Network) -> u64 {
    let ends: Vec<(usize, usize)> = edges.iter().map(|&(from, to, _)| (from, to)).collect();
    Graph::directed(*n, &ends).strong_components().groups().len() as u64
}

fn their_components(Network { n, edges }: &Network) -> u64 {
    let mut graph = SccGraph::new(*n);
    edges.iter().for_each(|&(from, to, _)| graph.add_edge(from, to));
    graph.scc().len() as u64
}

/// An edge is a clause, whose cost tells the values of its two literals.
fn our_clauses(Network { n, edges }: &Network) -> u64 {
    let mut clauses = Clauses::new(*n);
    for &(a, b, (_, cost)) in edges {
        clauses.either((a, cost & 1 == 0), (b, cost & 2 == 0));
    }
    clauses.solve().is_some().into()
}

fn their_clauses(Network { n, edges }: &Network) -> u64 {
    let mut clauses = TwoSat::new(*n);
    for &(a, b, (_, cost)) in edges {
        clauses.add_clause(a, cost & 1 == 0, b, cost & 2 == 0);
    }
    clauses.satisfiable().into()
}

type Inputs<'a> = &'a [(&'a str, fn() -> Network)];

pub fn duels(race: &mut Race) {
    let mut duel =
        |work: &str, ours: fn(&Network) -> u64, peer: fn(&Network) -> u64, all: Inputs| {
            for &(input, make) in all {
                race.duel(&format!("{work}, {input}"), make, &ours, &peer);
            }
        };
    let for_max_flow: Inputs = &[
        ("tiny", random::<20, 100>),
        ("sparse", random::<50_000, 500_000>),
        ("dense", random::<500, 250_000>),
        ("matching", bipartite::<50_000, 150_000>),
        ("grid", grid::<150>),
        ("broom", broom),
        ("stairs", stairs),
    ];
    duel("max flow", our_max_flow, their_max_flow, for_max_flow);
    let for_cheapest_flow: Inputs = &[
        ("tiny", random::<20, 100>),
        ("sparse", random::<50_000, 300_000>),
        ("dense", random::<200, 40_000>),
        ("assignment", bipartite::<300, 90_000>),
        ("matching", bipartite::<2000, 6000>),
        ("grid", grid::<40>),
        ("stairs", stairs),
    ];
    duel("cheapest flow", our_cheapest_flow, their_cheapest_flow, for_cheapest_flow);
    let for_components: Inputs = &[
        ("tiny", random::<20, 30>),
        ("sparse", random::<500_000, 500_000>),
        ("dense", random::<1000, 1_000_000>),
        ("acyclic", acyclic),
        ("ring", ring),
    ];
    duel("components", our_components, their_components, for_components);
    duel("2-sat", our_clauses, their_clauses, for_components);
}
