// Lagrange's formula, as one convolution.
use proconio::input;
use snippets::{Mint998, Output, shift_samples};

fn main() {
    input! { n: usize, m: usize, start: Mint998, values: [Mint998; n] }
    Output::stdout().row(shift_samples(&values, start, m));
}
