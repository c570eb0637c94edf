// A floor sum.
use proconio::input;
use snippets::{Output, sum_of_floors};

fn main() {
    input! { cases: usize }
    let mut out = Output::stdout();
    for _ in 0..cases {
        input! { n: i64, m: i64, a: i64, b: i64 }
        out.line(sum_of_floors(n, m, a, b) as u64);
    }
}
