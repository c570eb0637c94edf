// Plain BFS. A step is allowed when it leads to a different symbol.
use proconio::{input, is_stdin_empty, marker::Bytes, read_value};
use snippets::{Bfs, Grid, grid::EDGE, within};

fn fewest_steps(field: &Grid<u8>) -> Option<u32> {
    let goal = field.find(b'B');
    let mut bfs = Bfs::marking(field.unseen());
    bfs.push(field.find(b'A'));
    while let Some((here, steps)) = bfs.pop() {
        if here == goal {
            return Some(steps);
        }
        for next in field.around(here) {
            bfs.push_if(next, field[next] != EDGE && field[next] != field[here]);
        }
    }
    None
}

fn main() {
    input! { n: usize }
    within("n", n, 1..=100);
    let field = Grid::read(n, n, "AB+-", || read_value!(Bytes));
    assert!(is_stdin_empty(), "ragged rows: cells are left over");
    println!("{}", fewest_steps(&field).map_or(-1, i64::from));
}
