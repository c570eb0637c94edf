// 0-1 BFS. A step to the same symbol is free, and a step to the other costs 1.
use proconio::{input, is_stdin_empty, marker::Bytes, read_value};
use snippets::{Cell, Grid, ZeroOne, grid::EDGE, within};

fn least_cost(board: &Grid<u8>, start: Cell, goal: Cell) -> u32 {
    let mut search = ZeroOne::marking(board.clone().map(|cell| cell == EDGE));
    search.push(start, false);
    while let Some((here, cost)) = search.pop() {
        if here == goal {
            return cost;
        }
        let symbol = board[here];
        for next in board.around(here) {
            search.push(next, board[next] != symbol);
        }
    }
    unreachable!("a board has no walls")
}

fn main() {
    let mut answers = String::new();
    loop {
        input! { n: usize, m: usize }
        if (n, m) == (0, 0) {
            break;
        }
        let (n, m) = (within("n", n, 1..=500), within("m", m, 1..=500));
        let board = Grid::read(n, m, "#@", || read_value!(Bytes));
        input! { r1: usize, c1: usize, r2: usize, c2: usize }
        answers += &format!("{}\n", least_cost(&board, board.at(r1, c1), board.at(r2, c2)));
        if is_stdin_empty() {
            break;
        }
    }
    print!("{answers}");
}
