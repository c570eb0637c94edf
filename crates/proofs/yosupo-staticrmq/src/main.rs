// A sparse table.
use proconio::input;
use snippets::{Output, SparseTable};

fn main() {
    input! { n: usize, q: usize, values: [u32; n], ranges: [(usize, usize); q] }
    let table = SparseTable::new(values, u32::MAX, u32::min);
    let mut out = Output::stdout();
    for (start, end) in ranges {
        out.line(table.fold(start..end));
    }
}
