// A jump climbs from one end of the path or from the other.
use proconio::input;
use snippets::{Graph, Output, RootedTree};

fn main() {
    input! { n: usize, q: usize, edges: [(usize, usize); n - 1], jumps: [(usize, usize, usize); q] }
    let tree = RootedTree::new(&Graph::undirected(n, &edges), 0);
    let mut out = Output::stdout();
    for (from, to, steps) in jumps {
        out.line_or(tree.jump(from, to, steps), -1);
    }
}
