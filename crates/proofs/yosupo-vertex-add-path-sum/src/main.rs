// Heavy paths, over a Fenwick tree of the values by position.
use proconio::{input, read_value};
use snippets::{Fenwick, Graph, Output, RootedTree};

fn main() {
    input! { n: usize, q: usize, values: [u64; n], edges: [(usize, usize); n - 1] }
    let tree = RootedTree::new(&Graph::undirected(n, &edges), 0);
    let mut sums = Fenwick::new(tree.arranged(&values));
    let mut out = Output::stdout();
    for _ in 0..q {
        if read_value!(u8) == 0 {
            input! { vertex: usize, amount: u64 }
            sums.add(tree.position(vertex), amount);
        } else {
            input! { u: usize, v: usize }
            out.line(tree.path(u, v).map(|range| sums.sum(range)).sum::<u64>());
        }
    }
}
