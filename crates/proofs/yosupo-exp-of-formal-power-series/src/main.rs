// Newton's method.
use proconio::input;
use snippets::{Mint998, Output, series_exp};

fn main() {
    input! { n: usize, series: [Mint998; n] }
    Output::stdout().row(series_exp(&series, n));
}
