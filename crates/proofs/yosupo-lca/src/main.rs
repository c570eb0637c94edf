// Lowest common ancestors, by a table of range minima.
use proconio::input;
use snippets::{LcaTable, Output};

fn main() {
    input! { n: usize, q: usize, parents: [usize; n - 1], pairs: [(usize, usize); q] }
    let table = LcaTable::from_parents(&parents);
    Output::stdout().lines(pairs.into_iter().map(|(u, v)| table.lca(u, v)));
}
