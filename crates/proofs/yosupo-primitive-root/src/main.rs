// The least primitive root.
use proconio::input;
use snippets::{Output, primitive_root};

fn main() {
    input! { cases: usize }
    let mut out = Output::stdout();
    for _ in 0..cases {
        input! { p: u64 }
        out.line(primitive_root(p));
    }
}
