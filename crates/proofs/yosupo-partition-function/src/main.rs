// The inverse of Euler's pentagonal series.
use proconio::input;
use snippets::{Mint998, Output, partition_numbers};

fn main() {
    input! { n: usize }
    let numbers: Vec<Mint998> = partition_numbers(n);
    Output::stdout().row(numbers);
}
