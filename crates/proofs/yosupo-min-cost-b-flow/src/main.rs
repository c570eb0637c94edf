// The cheapest flow within bounds, with the potentials that prove it.
use proconio::input;
use snippets::{Graph, Output, numbered};

fn main() {
    input! { n: usize, m: usize, supplies: [i64; n], edges: [(usize, usize, (i64, i64, i64)); m] }
    let flow = Graph::directed(n, &numbered(&edges)).bounded_flow_by(&supplies, |at| edges[at].2);
    let mut out = Output::stdout();
    let Some(mut flow) = flow else { return out.line("infeasible") };
    flow.edges.sort_unstable_by_key(|&(_, _, index, _)| index);
    out.line(flow.cost);
    out.lines(flow.potentials);
    out.lines(flow.edges.iter().map(|&(_, _, _, amount)| amount));
}
