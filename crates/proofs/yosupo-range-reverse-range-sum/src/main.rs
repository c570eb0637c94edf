// An implicit treap.
use proconio::input;
use snippets::{Output, Treap};

fn main() {
    input! { n: usize, q: usize, values: [u64; n], queries: [(u8, usize, usize); q] }
    let mut sequence = Treap::new(values, 0, |a, b| a + b);
    let mut out = Output::stdout();
    for (kind, start, end) in queries {
        if kind == 0 {
            sequence.reverse(start..end);
        } else {
            out.line(sequence.fold(start..end));
        }
    }
}
