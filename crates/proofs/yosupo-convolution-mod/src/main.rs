// One transform, since the modulus is friendly.
use proconio::input;
use snippets::{Mint998, Output, convolve};

fn main() {
    input! { n: usize, m: usize, a: [Mint998; n], b: [Mint998; m] }
    Output::stdout().row(convolve(&a, &b));
}
