// Segment tree beats.
use proconio::{input, read_value};
use snippets::{BeatsTree, Output};

fn main() {
    input! { n: usize, q: usize, values: [i64; n] }
    let mut tree = BeatsTree::new(values);
    let mut out = Output::stdout();
    for _ in 0..q {
        input! { kind: u8, start: usize, end: usize }
        match kind {
            0 => tree.chmin(start..end, read_value!(i64)),
            1 => tree.chmax(start..end, read_value!(i64)),
            2 => tree.add(start..end, read_value!(i64)),
            _ => out.line(tree.sum(start..end)),
        }
    }
}
