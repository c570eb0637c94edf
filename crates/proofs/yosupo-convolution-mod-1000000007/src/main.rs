// Three transforms, since the modulus has none of its own.
use proconio::input;
use snippets::{Mint107, Output, convolve};

fn main() {
    input! { n: usize, m: usize, a: [Mint107; n], b: [Mint107; m] }
    Output::stdout().row(convolve(&a, &b));
}
