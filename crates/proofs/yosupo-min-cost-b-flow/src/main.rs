// The cheapest flow within bounds, with the potentials that prove it.
use proconio::input;
use snippets::{Graph, Output, numbered};

fn main() {
    input! { n: usize, m: usize, supplies: [i64; n], edges: [(usize, usize, (i64, i64, i64)); m] }
    let flow = Graph::directed(n, &numbered(&edges)).bounded_flow_by(&supplies, |at| edges[at].2);
    let mut out = Output::stdout();
    let Some(flow) = flow else { return out.line("infeasible") };
    let mut amounts = vec![0; m];
    flow.edges().for_each(|(_, _, index, amount)| amounts[index] = amount);
    out.line(flow.cost);
    out.lines(flow.potentials);
    out.lines(amounts);
}
