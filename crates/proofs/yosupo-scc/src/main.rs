// The strongly connected components, in topological order.
use proconio::input;
use snippets::{Graph, Output};

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    let groups = Graph::directed(n, &edges).strong_components().groups();
    let mut out = Output::stdout();
    out.line(groups.len());
    for group in groups.iter() {
        out.row([group.len()].iter().chain(group));
    }
}
