// The last convergent within the limit, and its neighbour.
use proconio::input;
use snippets::{Output, nearest_fractions};

fn main() {
    input! { cases: usize }
    let mut out = Output::stdout();
    for _ in 0..cases {
        input! { n: u64, fraction: (u64, u64) }
        out.line(nearest_fractions(fraction, n));
    }
}
