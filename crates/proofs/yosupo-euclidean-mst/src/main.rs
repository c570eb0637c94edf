// Kruskal's algorithm on the Delaunay triangulation.
use proconio::input;
use snippets::{Output, euclidean_tree};

fn main() {
    input! { points: [(i64, i64)] }
    Output::stdout().lines(euclidean_tree(&points).into_iter().map(|(a, b, _)| (a, b)));
}
