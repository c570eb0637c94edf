// A persistent lazy tree, with a version for each query.
use proconio::{input, read_value};
use snippets::{Mint998, Output, PersistentTree};

/// x → ax + b.
type Affine = (Mint998, Mint998);

fn compose((a, b): Affine, (c, d): Affine) -> Affine {
    (c * a, c * b + d)
}

/// The statement counts the versions from -1.
fn read_version() -> usize {
    (read_value!(isize) + 1) as usize
}

fn main() {
    input! { n: usize, q: usize, values: [Mint998; n] }
    let apply = |(a, b): Affine, sum: Mint998, len: usize| a * sum + b * len;
    let no_update: Affine = (1.into(), 0.into());
    let first = PersistentTree::new(values, 0.into(), |a, b| a + b, no_update, apply, compose);
    let mut versions = vec![first];
    let mut out = Output::stdout();
    let read_range = || read_value!(usize)..read_value!(usize);
    for _ in 0..q {
        input! { kind: u8 }
        let mut tree = versions[read_version()].clone();
        match kind {
            0 => tree.apply(read_range(), read_value!((Mint998, Mint998))),
            1 => tree.copy_from(&versions[read_version()], read_range()),
            _ => out.line(tree.fold(read_range())),
        }
        versions.push(tree);
    }
}
