// A power through the Frobenius form.
use proconio::input;
use snippets::{Matrix, Mint998, Output};

fn main() {
    input! { n: usize, exponent: u64, rows: [[Mint998; n]; n] }
    let mut out = Output::stdout();
    for row in Matrix::new(rows).fast_pow(exponent).rows() {
        out.row(row);
    }
}
