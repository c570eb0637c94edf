// A real estimate, corrected exactly.
use proconio::input;
use snippets::{Output, floor_root};

fn main() {
    input! { cases: usize }
    let mut out = Output::stdout();
    for _ in 0..cases {
        input! { a: u64, k: u32 }
        out.line(floor_root(a, k));
    }
}
