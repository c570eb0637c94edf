// A link-cut tree of sums.
use proconio::{input, read_value};
use snippets::{Graph, LinkCutTree, Output};

fn main() {
    input! { n: usize, q: usize, values: [u64; n], edges: [(usize, usize); n - 1] }
    let mut forest =
        LinkCutTree::new(values, 0, |a, b| a + b).with_edges(&Graph::undirected(n, &edges));
    let mut out = Output::stdout();
    for _ in 0..q {
        input! { kind: u8, vertex: usize }
        match kind {
            0 => {
                forest.cut(vertex, read_value!(usize));
                forest.link(read_value!(usize), read_value!(usize));
            }
            1 => forest.set(vertex, forest.get(vertex) + read_value!(u64)),
            _ => out.line(forest.fold(vertex, read_value!(usize)).unwrap()),
        }
    }
}
