// BFS from every 1 at once. With no walls, the fewest steps are the Manhattan distance.
use proconio::{input, marker::Bytes, read_value};
use snippets::{grid::EDGE, Bfs, Grid, Output};

fn main() {
    input! { n: usize, m: usize }
    let matrix = Grid::read(n, m, "01", || read_value!(Bytes));
    let mut bfs = Bfs::new(matrix.unseen());
    bfs.push(matrix.find(b'1'));
    for cell in matrix.cells() {
        bfs.push_if(cell, matrix[cell] == b'1');
    }
    while let Some((here, _)) = bfs.pop() {
        for next in matrix.around(here) {
            bfs.push_if(next, matrix[next] != EDGE);
        }
    }
    let mut out = Output::stdout();
    for row in 0..n {
        out.row(bfs.store.row(row));
    }
}
