// Tonelli and Shanks's method.
use proconio::input;
use snippets::{Output, mod_sqrt};

fn main() {
    input! { cases: usize }
    let mut out = Output::stdout();
    for _ in 0..cases {
        input! { y: u64, p: u64 }
        out.line_or(mod_sqrt(y, p), -1);
    }
}
