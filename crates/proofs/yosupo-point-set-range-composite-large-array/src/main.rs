// A sparse segment tree of functions, whose composition does not commute.
use proconio::{input, read_value};
use snippets::{Mint998, Output, SparseSegmentTree};

/// x → ax + b.
type Affine = (Mint998, Mint998);

fn compose((a, b): Affine, (c, d): Affine) -> Affine {
    (c * a, c * b + d)
}

fn main() {
    input! { n: usize, q: usize }
    let mut tree = SparseSegmentTree::new(n, (1.into(), 0.into()), compose);
    let mut out = Output::stdout();
    for _ in 0..q {
        if read_value!(u8) == 0 {
            input! { at: usize, function: (Mint998, Mint998) }
            tree.set(at, function);
        } else {
            input! { start: usize, end: usize, x: u32 }
            let (a, b) = tree.fold(start..end);
            out.line(a * x + b);
        }
    }
}
