// A product for each triangle.
use proconio::input;
use snippets::{Graph, Mint998};

fn main() {
    input! { n: usize, m: usize, values: [Mint998; n], edges: [(usize, usize); m] }
    let graph = Graph::undirected(n, &edges);
    let mut sum = Mint998::new(0);
    graph.for_each_triangle(|[a, b, c]| sum += values[a] * values[b] * values[c]);
    println!("{sum}");
}
