// A cycle, as its vertices and the indices of its edges.
use proconio::input;
use snippets::{Graph, Output, numbered};

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    let cycle = Graph::undirected(n, &numbered(&edges)).undirected_cycle();
    let mut out = Output::stdout();
    let Some(cycle) = cycle else { return out.line(-1) };
    out.line(cycle.len());
    out.row(cycle.iter().map(|&(vertex, _)| vertex));
    out.row(cycle.iter().map(|&(_, edge)| edge));
}
