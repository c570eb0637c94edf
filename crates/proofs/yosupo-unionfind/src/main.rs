// Disjoint sets, as they come.
use proconio::input;
use snippets::{DisjointSets, Output};

fn main() {
    input! { n: usize, q: usize }
    let mut sets = DisjointSets::new(n);
    let mut out = Output::stdout();
    for _ in 0..q {
        input! { kind: u8, u: usize, v: usize }
        if kind == 0 {
            sets.join(u, v);
        } else {
            out.line(u8::from(sets.same(u, v)));
        }
    }
}
