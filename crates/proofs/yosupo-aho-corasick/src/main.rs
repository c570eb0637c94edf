// The trie numbers its nodes as the statement does.
use proconio::{input, read_value};
use snippets::{AhoCorasick, Output, Trie};

fn main() {
    input! { n: usize }
    let mut trie = Trie::new(b'a'..=b'z');
    let ends: Vec<usize> = (0..n).map(|_| trie.insert(read_value!(String))).collect();
    let automaton = AhoCorasick::new(trie);
    let mut out = Output::stdout();
    out.line(automaton.node_count());
    for node in 1..automaton.node_count() {
        out.line((automaton.parent(node).unwrap(), automaton.link(node).unwrap()));
    }
    out.row(ends);
}
