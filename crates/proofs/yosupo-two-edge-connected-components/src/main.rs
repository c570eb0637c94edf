// The components that remain without the bridges.
use proconio::input;
use snippets::{Graph, Output};

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    let groups = Graph::undirected(n, &edges).cuts().groups();
    let mut out = Output::stdout();
    out.line(groups.len());
    for group in groups {
        out.row([group.len()].into_iter().chain(group));
    }
}
