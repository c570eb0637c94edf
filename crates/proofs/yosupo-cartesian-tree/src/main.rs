// The Cartesian tree, whose root is printed as its own parent.
use proconio::input;
use snippets::{CartesianTree, Output};

fn main() {
    input! { n: usize, values: [u32; n] }
    let tree = CartesianTree::for_min(&values);
    Output::stdout().row((0..n).map(|at| tree.parent(at).unwrap_or(at)));
}
