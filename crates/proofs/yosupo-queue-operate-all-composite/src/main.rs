// A queue that folds its functions.
use proconio::{input, read_value};
use snippets::{FoldQueue, Mint998, Output};

/// x → ax + b.
type Affine = (Mint998, Mint998);

fn compose((a, b): Affine, (c, d): Affine) -> Affine {
    (c * a, c * b + d)
}

fn main() {
    input! { q: usize }
    let mut queue = FoldQueue::new((1.into(), 0.into()), compose);
    let mut out = Output::stdout();
    for _ in 0..q {
        match read_value!(u8) {
            0 => queue.push(read_value!((Mint998, Mint998))),
            1 => _ = queue.pop(),
            _ => {
                let (a, b) = queue.fold();
                out.line(a * read_value!(u32) + b);
            }
        }
    }
}
