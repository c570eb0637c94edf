// Four sweeps, and then Kruskal's algorithm.
use proconio::input;
use snippets::{Output, manhattan_tree};

fn main() {
    input! { points: [(i64, i64)] }
    let edges = manhattan_tree(&points);
    let mut out = Output::stdout();
    out.line(edges.iter().map(|&(_, _, length)| length).sum::<i64>());
    out.lines(edges.iter().map(|&(a, b, _)| (a, b)));
}
