// The cheapest arborescence, whose root is printed as its own parent.
use proconio::input;
use snippets::{Graph, Output};

fn main() {
    input! { n: usize, m: usize, root: usize, edges: [(usize, usize, u32); m] }
    let tree = Graph::directed(n, &edges).arborescence(root).unwrap();
    let mut parents: Vec<usize> = tree.iter().map(|&(from, _, _)| from).collect();
    parents.insert(root, root);
    let mut out = Output::stdout();
    out.line(tree.iter().map(|&(_, _, weight)| u64::from(weight)).sum::<u64>());
    out.row(parents);
}
