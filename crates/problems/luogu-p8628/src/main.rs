// Plain BFS. A step is allowed when it leads to a different symbol.
use proconio::{is_stdin_empty, read_value};
use snippets::{Bfs, Grid, read_grid, within};

fn fewest_steps(field: &Grid<u8>) -> Option<u32> {
    let goal = field.find(b'B');
    let mut bfs = Bfs::marking(field.unseen());
    bfs.push(field.find(b'A'));
    while let Some((here, steps)) = bfs.pop() {
        if here == goal {
            return Some(steps);
        }
        for next in field.around(here) {
            bfs.push_if(next, field[next] != field[here]);
        }
    }
    None
}

fn main() {
    println!("{}", fewest_steps(&read_input()).map_or(-1, i64::from));
}

fn read_input() -> Grid<u8> {
    let n = within("n", read_value!(usize), 1..=100);
    let field = read_grid!(n, n, "AB+-");
    assert!(is_stdin_empty(), "ragged rows: cells are left over");
    field
}
