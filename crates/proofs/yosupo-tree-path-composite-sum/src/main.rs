// Rerooting. A subtree's value is the sum that it brings to its root, and its size.
use proconio::input;
use snippets::{Graph, Mint998, Output, RootedTree};

fn main() {
    input! { n: usize, values: [Mint998; n], edges: [(usize, usize, (Mint998, Mint998)); n - 1] }
    let results = RootedTree::new(&Graph::undirected(n, &edges), 0).reroot(
        (Mint998::new(0), 0_u32),
        |(sum, size), (other_sum, other_size)| (sum + other_sum, size + other_size),
        |(sum, size), vertex| (sum + values[vertex], size + 1),
        |(sum, size), (b, c)| (b * sum + c * size, size),
    );
    Output::stdout().row(results.iter().map(|(sum, _)| sum));
}
