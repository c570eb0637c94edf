// A set in words of 64 bits.
use proconio::input;
use snippets::{Output, WordSet};

fn main() {
    input! { _n: usize, q: usize, mut set: WordSet }
    let mut out = Output::stdout();
    for _ in 0..q {
        input! { kind: u8, key: usize }
        match kind {
            0 => _ = set.insert(key),
            1 => _ = set.remove(key),
            2 => out.line(u8::from(set.contains(key))),
            3 => out.line_or(set.first_in(key..), -1),
            _ => out.line_or(set.last_in(..=key), -1),
        }
    }
}
