// Kruskal's algorithm, on edges that carry their index.
use proconio::input;
use snippets::{Graph, Output, numbered};

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize, u64); m] }
    let tree = Graph::directed(n, &numbered(&edges)).spanning_forest_by(|edge| edges[edge].2);
    let chosen = tree.iter().map(|&(_, _, edge)| edge);
    let mut out = Output::stdout();
    out.line(chosen.clone().map(|edge| edges[edge].2).sum::<u64>());
    out.row(chosen);
}
