// 0-1 BFS region by region, 64 cells at a time: flood all that is free, then step across its edge.
use proconio::{input, is_stdin_empty};
use snippets::{Bitboard, Cell, Grid, read_grid, within};

fn least_cost(board: &Grid<u8>, start: Cell, goal: Cell) -> u32 {
    let regions = Bitboard::regions_of(board, b"#@");
    regions.search([start]).distance_to(goal).expect("a board has no walls")
}

fn main() {
    let mut answers = String::new();
    while let Some((board, start, goal)) = read_case() {
        answers += &format!("{}\n", least_cost(&board, start, goal));
        if is_stdin_empty() {
            break;
        }
    }
    print!("{answers}");
}

fn read_case() -> Option<(Grid<u8>, Cell, Cell)> {
    input! { n: usize, m: usize }
    if (n, m) == (0, 0) {
        return None;
    }
    let board = read_grid!(within("n", n, 1..=500), within("m", m, 1..=500), "#@");
    input! { r1: usize, c1: usize, r2: usize, c2: usize }
    let (start, goal) = (board.at(r1, c1), board.at(r2, c2));
    Some((board, start, goal))
}
