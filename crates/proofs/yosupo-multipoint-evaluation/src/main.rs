// A tree of products.
use proconio::input;
use snippets::{Mint998, Output, evaluate_at};

fn main() {
    input! { n: usize, m: usize, polynomial: [Mint998; n], points: [Mint998; m] }
    Output::stdout().row(evaluate_at(&polynomial, &points));
}
