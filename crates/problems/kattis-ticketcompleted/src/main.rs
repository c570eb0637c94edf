// Two cities are connected when they share a component, so count the pairs inside each.
use proconio::{input, marker::Usize1};
use snippets::{Components, Dense, Graph};

fn main() {
    input! { n: usize, rails: [(Usize1, Usize1)] }
    let graph = Graph::undirected(n, &rails);
    let parts = Components::new(Dense::new(n), 0..n, |&city| graph.neighbours(city));
    let pairs = |size: usize| size as f64 * (size - 1) as f64;
    println!("{:.12}", parts.sizes.into_iter().map(pairs).sum::<f64>() / pairs(n));
}
