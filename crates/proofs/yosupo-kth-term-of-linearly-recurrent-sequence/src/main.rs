// Bostan and Mori's halving.
use proconio::input;
use snippets::{Mint998, kth_term};

fn main() {
    input! { order: usize, k: u64, terms: [Mint998; order], coefficients: [Mint998; order] }
    println!("{}", kth_term(&terms, &coefficients, k));
}
