// The Walsh–Hadamard transform.
use proconio::input;
use snippets::{Mint998, Output, xor_convolve};

fn main() {
    input! { bits: u32, a: [Mint998; 1 << bits], b: [Mint998; 1 << bits] }
    Output::stdout().row(xor_convolve(&a, &b));
}
