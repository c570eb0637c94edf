// Inclusion and exclusion, as one convolution.
use proconio::input;
use snippets::{Mint998, Output, stirling_second};

fn main() {
    input! { n: usize }
    let numbers: Vec<Mint998> = stirling_second(n);
    Output::stdout().row(numbers);
}
