// Baby steps and giant steps.
use proconio::input;
use snippets::{Output, discrete_log};

fn main() {
    input! { cases: usize }
    let mut out = Output::stdout();
    for _ in 0..cases {
        input! { x: u64, y: u64, m: u64 }
        out.line_or(discrete_log(x, y, m), -1);
    }
}
