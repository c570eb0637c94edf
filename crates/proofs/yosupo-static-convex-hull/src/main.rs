// Andrew's monotone chain.
use proconio::input;
use snippets::{Output, convex_hull};

fn main() {
    input! { cases: usize }
    let mut out = Output::stdout();
    for _ in 0..cases {
        input! { points: [(i64, i64)] }
        let corners = convex_hull(&points);
        out.line(corners.len());
        out.lines(corners);
    }
}
