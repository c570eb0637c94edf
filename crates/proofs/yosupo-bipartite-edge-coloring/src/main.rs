// As many colours as the highest degree.
use proconio::input;
use snippets::{Graph, Output, numbered};

fn main() {
    input! { lefts: usize, rights: usize, m: usize, edges: [(usize, usize); m] }
    let classes = Graph::directed(lefts.max(rights), &numbered(&edges)).bipartite_edge_colouring();
    let mut colours = vec![0; m];
    for (colour, class) in classes.iter().enumerate() {
        class.iter().for_each(|&(_, _, edge)| colours[edge] = colour);
    }
    let mut out = Output::stdout();
    out.line(classes.len());
    out.lines(colours);
}
