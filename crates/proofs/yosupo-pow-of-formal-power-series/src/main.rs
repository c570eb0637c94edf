// The exponential of a multiple of the logarithm.
use proconio::input;
use snippets::{Mint998, Output, series_pow};

fn main() {
    input! { n: usize, exponent: u64, series: [Mint998; n] }
    Output::stdout().row(series_pow(&series, exponent, n));
}
