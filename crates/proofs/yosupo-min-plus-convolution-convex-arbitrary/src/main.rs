// Monotone minima.
use proconio::input;
use snippets::{Output, min_plus_convolve};

fn main() {
    input! { n: usize, m: usize, convex: [u32; n], any: [u32; m] }
    Output::stdout().row(min_plus_convolve(&convex, &any));
}
