// Duval's algorithm.
use proconio::{input, marker::Bytes};
use snippets::{Output, lyndon_words};

fn main() {
    input! { text: Bytes }
    Output::stdout().row(lyndon_words(&text).iter().map(|word| word.start).chain([text.len()]));
}
