// A suffix automaton.
use proconio::{input, marker::Bytes};
use snippets::SuffixAutomaton;

fn main() {
    input! { text: Bytes }
    println!("{}", SuffixAutomaton::new(text).distinct_substrings());
}
