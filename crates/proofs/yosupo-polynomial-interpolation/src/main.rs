// Lagrange's formula, on a tree of products.
use proconio::input;
use snippets::{Mint998, Output, interpolate};

fn main() {
    input! { n: usize, points: [Mint998; n], values: [Mint998; n] }
    Output::stdout().row(interpolate(&points, &values));
}
