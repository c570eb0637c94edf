// Hessenberg's form.
use proconio::input;
use snippets::{Matrix, Mint998, Output};

fn main() {
    input! { n: usize, rows: [[Mint998; n]; n] }
    Output::stdout().row(Matrix::new(rows).characteristic_polynomial());
}
