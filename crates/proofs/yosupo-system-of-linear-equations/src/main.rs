// Gaussian elimination.
use proconio::input;
use snippets::{Matrix, Mint998, Output};

fn main() {
    input! { n: usize, m: usize, rows: [[Mint998; m]; n], targets: [Mint998; n] }
    let mut out = Output::stdout();
    let Some(solutions) = Matrix::new(rows).solve(&targets) else { return out.line(-1) };
    out.line(solutions.basis.len());
    out.row(solutions.particular);
    for vector in solutions.basis {
        out.row(vector);
    }
}
