// A largest clique of the complement.
use proconio::input;
use snippets::{Graph, Output};

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    let vertices = Graph::undirected(n, &edges).maximum_independent_set();
    let mut out = Output::stdout();
    out.line(vertices.len());
    out.row(vertices);
}
