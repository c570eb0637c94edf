// Lucas's theorem, extended to each prime power of the modulus.
use proconio::input;
use snippets::{Binomials, Output};

fn main() {
    input! { cases: usize, modulus: u64 }
    let table = Binomials::new(modulus, u64::MAX);
    let mut out = Output::stdout();
    for _ in 0..cases {
        input! { n: u64, k: u64 }
        out.line(table.binomial(n, k));
    }
}
