// Dijkstra with a trace. Only a strict improvement is logged, so the path is simple even among
// edges of length 0.
use proconio::input;
use snippets::{Dense, Dijkstra, Graph, Output, Traced};

fn main() {
    input! { n: usize, m: usize, start: usize, goal: usize, edges: [(usize, usize, u32); m] }
    let graph = Graph::directed(n, &edges);
    let mut search = Dijkstra::new(Traced::new(Dense::new(n)));
    let mut out = Output::stdout();
    search.push(start, 0);
    while let Some((here, distance)) = search.pop() {
        if here == goal {
            let path = search.store.path();
            out.line((distance, path.len() - 1));
            for edge in path.windows(2) {
                out.row(edge);
            }
            return;
        }
        for (next, length) in graph.edges(here) {
            search.push(next, length.into());
        }
    }
    out.line(-1);
}
