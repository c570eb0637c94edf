// Euclid's algorithm on rows.
use proconio::input;
use snippets::{Matrix, MintDyn};

fn main() {
    input! { n: usize, modulus: u32 }
    MintDyn::set_modulus(modulus);
    input! { rows: [[MintDyn; n]; n] }
    println!("{}", Matrix::new(rows).ring_determinant());
}
