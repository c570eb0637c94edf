// A graph without a topological order has a cycle.
use proconio::input;
use snippets::{Graph, Output, numbered};

fn main() {
    input! { n: usize, m: usize, edges: [(usize, usize); m] }
    let mut out = Output::stdout();
    match Graph::directed(n, &numbered(&edges)).topological_order() {
        Ok(_) => out.line(-1),
        Err(cycle) => {
            out.line(cycle.len());
            out.lines(cycle.iter().map(|(_, edge)| edge));
        }
    }
}
