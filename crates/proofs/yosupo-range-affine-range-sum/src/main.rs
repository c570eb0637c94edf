// A lazy tree of sums, which a function changes by its constant once for each value.
use proconio::input;
use snippets::{LazyTree, Mint998, Output};

/// x → ax + b.
type Affine = (Mint998, Mint998);

fn compose((a, b): Affine, (c, d): Affine) -> Affine {
    (c * a, c * b + d)
}

fn main() {
    input! { n: usize, q: usize, values: [Mint998; n] }
    let apply = |(a, b): Affine, sum: Mint998, len: usize| a * sum + b * len;
    let no_update: Affine = (1.into(), 0.into());
    let mut tree = LazyTree::new(values, 0.into(), |a, b| a + b, no_update, apply, compose);
    let mut out = Output::stdout();
    for _ in 0..q {
        input! { kind: u8, start: usize, end: usize }
        if kind == 0 {
            input! { function: (Mint998, Mint998) }
            tree.apply(start..end, function);
        } else {
            out.line(tree.fold(start..end));
        }
    }
}
