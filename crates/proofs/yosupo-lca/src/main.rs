// Lowest common ancestors, by heavy paths.
use proconio::input;
use snippets::{Output, RootedTree};

fn main() {
    input! { n: usize, q: usize, parents: [usize; n - 1], pairs: [(usize, usize); q] }
    let tree = RootedTree::from_parents(&parents);
    Output::stdout().lines(pairs.into_iter().map(|(u, v)| tree.lca(u, v)));
}
