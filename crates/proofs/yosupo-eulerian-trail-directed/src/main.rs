// Hierholzer's walk, on edges that carry their index.
use proconio::input;
use snippets::{Graph, Output, numbered};

fn main() {
    input! { cases: usize }
    let mut out = Output::stdout();
    for _ in 0..cases {
        input! { n: usize, m: usize, edges: [(usize, usize); m] }
        match Graph::directed(n, &numbered(&edges)).euler_trail() {
            None => out.line("No"),
            Some(trail) => {
                out.line("Yes");
                out.row(trail.vertices);
                out.row(trail.weights);
            }
        }
    }
}
