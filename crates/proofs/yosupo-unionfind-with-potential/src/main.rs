// Disjoint sets whose differences are modular.
use proconio::input;
use snippets::{Mint998, Output, PotentialSets};

fn main() {
    input! { n: usize, q: usize }
    let mut sets = PotentialSets::new(n);
    let mut out = Output::stdout();
    for _ in 0..q {
        input! { kind: u8, u: usize, v: usize }
        if kind == 0 {
            input! { difference: Mint998 }
            out.line(u8::from(sets.relate(u, v, difference)));
        } else {
            out.line_or(sets.difference(u, v), -1);
        }
    }
}
