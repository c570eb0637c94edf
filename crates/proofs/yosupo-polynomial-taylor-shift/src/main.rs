// The binomial theorem, as one convolution.
use proconio::input;
use snippets::{Mint998, Output, taylor_shift};

fn main() {
    input! { n: usize, shift: Mint998, polynomial: [Mint998; n] }
    Output::stdout().row(taylor_shift(&polynomial, shift));
}
