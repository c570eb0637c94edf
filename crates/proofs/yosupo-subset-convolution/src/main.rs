// An or-convolution for each size.
use proconio::input;
use snippets::{Mint998, Output, subset_convolve};

fn main() {
    input! { n: u32, a: [Mint998; 1 << n], b: [Mint998; 1 << n] }
    Output::stdout().row(subset_convolve(&a, &b));
}
