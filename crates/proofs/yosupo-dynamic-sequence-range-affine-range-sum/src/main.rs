// A lazy treap, with the operations of a lazy tree.
use proconio::{input, read_value};
use snippets::{LazyTreap, Mint998, Output};

/// x → ax + b.
type Affine = (Mint998, Mint998);

fn compose((a, b): Affine, (c, d): Affine) -> Affine {
    (c * a, c * b + d)
}

fn main() {
    input! { n: usize, q: usize, values: [Mint998; n] }
    let apply = |(a, b): Affine, sum: Mint998, len: usize| a * sum + b * len;
    let no_update: Affine = (1.into(), 0.into());
    let mut sequence = LazyTreap::new(values, 0.into(), |a, b| a + b, no_update, apply, compose);
    let mut out = Output::stdout();
    for _ in 0..q {
        input! { kind: u8, at: usize }
        match kind {
            0 => sequence.insert(at, read_value!(Mint998)),
            1 => _ = sequence.remove(at),
            2 => sequence.reverse(at..read_value!(usize)),
            3 => sequence.apply(at..read_value!(usize), read_value!((Mint998, Mint998))),
            _ => out.line(sequence.fold(at..read_value!(usize))),
        }
    }
}
