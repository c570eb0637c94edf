// The blossom algorithm.
use proconio::input;
use snippets::{Graph, Output};

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    let pairs = Graph::undirected(n, &edges).general_matching();
    let mut out = Output::stdout();
    out.line(pairs.len());
    out.lines(pairs);
}
