// Patience sorting.
use proconio::input;
use snippets::{Output, longest_increasing};

fn main() {
    input! { values: [u32] }
    let indices = longest_increasing(&values);
    let mut out = Output::stdout();
    out.line(indices.len());
    out.row(indices);
}
