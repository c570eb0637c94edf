// BFS from every 1 at once. With no walls, the fewest steps are the Manhattan distance.
use proconio::input;
use snippets::{read_grid, Output};

fn main() {
    input! { n: usize, m: usize }
    let matrix = read_grid!(n, m, "01");
    let ones = matrix.find_all(b'1');
    assert!(!ones.is_empty(), "the marker `1` is missing from the grid");
    let distances = matrix.distances(ones, &[]);
    let mut out = Output::stdout();
    for row in 0..n {
        out.row(distances.row(row));
    }
}
