// Push and relabel.
use proconio::input;
use snippets::{Graph, Output};

fn main() {
    input! { lefts: usize, rights: usize, m: usize, edges: [(usize, usize); m] }
    let pairs = Graph::directed(lefts.max(rights), &edges).matching().pairs();
    let mut out = Output::stdout();
    out.line(pairs.len());
    out.lines(pairs);
}
