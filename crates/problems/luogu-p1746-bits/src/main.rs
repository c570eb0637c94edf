// BFS on a bitboard, which steps from 64 cells at a time. Shops are walls.
use proconio::{is_stdin_empty, read_value};
use snippets::{Bitboard, Cell, Grid, read_grid, within};

fn main() {
    let (city, start, goal) = read_input();
    let steps = Bitboard::avoiding(&city, b"1").search([start]).distance_to(goal);
    println!("{}", steps.map_or(-1, i64::from));
}

fn read_input() -> (Grid<u8>, Cell, Cell) {
    let n = within("n", read_value!(usize), 1..=1000);
    let city = read_grid!(n, n, "01");
    let coordinate = || within("a coordinate", read_value!(usize), 1..=n) - 1;
    let start = city.at(coordinate(), coordinate());
    let goal = city.at(coordinate(), coordinate());
    assert!(is_stdin_empty(), "ragged rows: cells are left over");
    (city, start, goal)
}
