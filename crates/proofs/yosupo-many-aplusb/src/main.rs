// Reading and writing alone.
use proconio::input;
use snippets::Output;

fn main() {
    input! { count: usize }
    let mut out = Output::stdout();
    for _ in 0..count {
        input! { a: u64, b: u64 }
        out.line(a + b);
    }
}
