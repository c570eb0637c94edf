// Induced sorting.
use proconio::{input, marker::Bytes};
use snippets::{Output, SuffixArray};

fn main() {
    input! { text: Bytes }
    Output::stdout().row(SuffixArray::new(text).order());
}
