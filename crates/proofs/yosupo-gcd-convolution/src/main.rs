// Sums over multiples, a product, and the way back.
use proconio::input;
use snippets::{Mint998, Output, gcd_convolve};

fn main() {
    input! { n: usize, mut a: [Mint998; n], mut b: [Mint998; n] }
    a.insert(0, 0.into());
    b.insert(0, 0.into());
    Output::stdout().row(&gcd_convolve(&a, &b)[1..]);
}
