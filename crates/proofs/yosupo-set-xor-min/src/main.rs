// A binary trie that is never given a second copy.
use proconio::input;
use snippets::{BinaryTrie, Output};

fn main() {
    input! { q: usize }
    let mut trie = BinaryTrie::new();
    let mut out = Output::stdout();
    for _ in 0..q {
        input! { kind: u8, x: u64 }
        match kind {
            0 if trie.contains(x) => {}
            0 => trie.insert(x),
            1 => _ = trie.remove(x),
            _ => out.line(trie.min_xor(x).unwrap()),
        }
    }
}
