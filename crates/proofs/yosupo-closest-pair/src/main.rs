// Divide and conquer by x.
use proconio::input;
use snippets::{Output, closest_pair};

fn main() {
    input! { cases: usize }
    let mut out = Output::stdout();
    for _ in 0..cases {
        input! { points: [(i64, i64)] }
        out.line(closest_pair(&points).expect("there are two points"));
    }
}
