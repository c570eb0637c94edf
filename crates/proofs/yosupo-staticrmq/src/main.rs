// A sparse table.
use proconio::input;
use snippets::{Output, SparseTable};

fn main() {
    input! { n: usize, q: usize, values: [u32; n] }
    let table = SparseTable::new(values, u32::MAX, u32::min);
    let mut out = Output::stdout();
    for _ in 0..q {
        input! { start: usize, end: usize }
        out.line(table.fold(start..end));
    }
}
