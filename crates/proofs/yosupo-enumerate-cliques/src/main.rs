// A product for each clique.
use proconio::input;
use snippets::{Graph, Mint998};

fn main() {
    input! { n: usize, m: usize, values: [Mint998; n], edges: [(usize, usize); m] }
    let mut sum = Mint998::new(0);
    Graph::undirected(n, &edges).for_each_clique(|clique| {
        sum += clique.iter().map(|&vertex| values[vertex]).product::<Mint998>();
    });
    println!("{sum}");
}
