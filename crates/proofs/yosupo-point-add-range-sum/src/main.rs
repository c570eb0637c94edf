// A Fenwick tree.
use proconio::{input, read_value};
use snippets::{Fenwick, Output};

fn main() {
    input! { n: usize, q: usize, values: [u64; n] }
    let mut sums = Fenwick::new(values);
    let mut out = Output::stdout();
    for _ in 0..q {
        if read_value!(u8) == 0 {
            input! { at: usize, amount: u64 }
            sums.add(at, amount);
        } else {
            input! { start: usize, end: usize }
            out.line(sums.sum(start..end));
        }
    }
}
