// The dominator tree, whose root is printed as its own parent.
use proconio::input;
use snippets::{Graph, Output};

fn main() {
    input! { n: usize, m: usize, root: usize, edges: [(usize, usize); m] }
    let mut parents = Graph::directed(n, &edges).dominators(root);
    parents[root] = Some(root);
    Output::stdout().row(parents.iter().map(|parent| parent.map_or(-1, |vertex| vertex as i64)));
}
