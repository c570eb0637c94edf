// 0-1 BFS on the corners of the cells. A diagonal step crosses one cell, and costs 1 if that cell's
// wire runs the other way.
use proconio::{input, read_value};
use snippets::{moves::DIAGONAL, read_grid, Grid, ZeroOne};

fn fewest_turns(wires: &Grid<u8>) -> Option<u32> {
    let (rows, cols) = (wires.space.rows, wires.space.cols);
    let corners = Grid::bordered(rows + 1, cols + 1, (), ());
    let mut search = ZeroOne::marking(corners.unseen());
    search.push(corners.at(0, 0), false);
    while let Some((here, turns)) = search.pop() {
        let (r1, c1) = corners.row_col(here);
        if (r1, c1) == (rows, cols) {
            return Some(turns);
        }
        for next in corners.moves(here, &DIAGONAL) {
            let (r2, c2) = corners.row_col(next);
            let wanted = if (r1 < r2) == (c1 < c2) { b'\\' } else { b'/' };
            search.push(next, wires[wires.at(r1.min(r2), c1.min(c2))] != wanted);
        }
    }
    None
}

fn main() {
    for _ in 0..read_value!(usize) {
        input! { rows: usize, cols: usize }
        match fewest_turns(&read_grid!(rows, cols, "/\\")) {
            Some(turns) => println!("{turns}"),
            None => println!("NO SOLUTION"),
        }
    }
}
