// A cycle, as its vertices and the indices of its edges.
use proconio::{input, read_value};
use snippets::{Graph, Output};

fn main() {
    input! { n: usize, m: usize }
    // An index in 32 bits makes the graph half as large as `numbered` would.
    let edges: Vec<(usize, usize, u32)> =
        (0..m as u32).map(|index| (read_value!(usize), read_value!(usize), index)).collect();
    let cycle = Graph::undirected(n, &edges).undirected_cycle();
    let mut out = Output::stdout();
    let Some(cycle) = cycle else { return out.line(-1) };
    out.line(cycle.len());
    out.row(cycle.iter().map(|&(vertex, _)| vertex));
    out.row(cycle.iter().map(|&(_, edge)| edge));
}
