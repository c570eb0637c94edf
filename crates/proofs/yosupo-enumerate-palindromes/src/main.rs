// Manacher's algorithm.
use proconio::{input, marker::Bytes};
use snippets::{Output, Palindromes};

fn main() {
    input! { text: Bytes }
    Output::stdout().row(Palindromes::new(&text).lengths());
}
