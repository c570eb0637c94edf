// Elimination on rows of bits.
use proconio::{input, marker::Bytes, read_value};
use snippets::{BitMatrix, BitSet, Output};

fn main() {
    input! { n: usize, m: usize }
    let read_bits = || BitSet::from_digits(read_value!(Bytes));
    let matrix = BitMatrix::new(m, (0..n).map(|_| read_bits()));
    let mut out = Output::stdout();
    let Some(solutions) = matrix.solve(&read_bits()) else { return out.line(-1) };
    out.line(solutions.basis.len());
    out.line(solutions.particular.digits());
    out.lines(solutions.basis.iter().map(BitSet::digits));
}
