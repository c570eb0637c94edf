// The Hungarian algorithm.
use proconio::input;
use snippets::{Output, assignment};

fn main() {
    input! { n: usize, costs: [[i64; n]; n] }
    let (total, cols) = assignment(&costs);
    let mut out = Output::stdout();
    out.line(total);
    out.row(cols);
}
