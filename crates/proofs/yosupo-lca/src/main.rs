// Lowest common ancestors, by a table of range minima.
use proconio::input;
use snippets::{LcaTable, Output};

fn main() {
    input! { n: usize, q: usize, parents: [usize; n - 1] }
    let table = LcaTable::from_parents(&parents);
    let mut out = Output::stdout();
    for _ in 0..q {
        input! { u: usize, v: usize }
        out.line(table.lca(u, v));
    }
}
