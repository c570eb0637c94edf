// 0-1 BFS on a deque. A step to the same symbol is free and goes to the front; a step to the other
// costs 1 and goes to the back. So the costs in the deque never fall, and span at most two values.
// With two symbols, a cell's symbol tells whether its cost is odd, so its first offer is its best.
use proconio::{input, is_stdin_empty};
use snippets::{Cell, Deque, Grid, grid::EDGE, read_grid, within};

fn least_cost(board: &Grid<u8>, start: Cell, goal: Cell) -> u32 {
    let mut seen = board.clone().map(|symbol| symbol == EDGE);
    let mut deque = Deque::new(board.values.len());
    seen[start] = true;
    deque.push_back((start, 0));
    while let Some((here, cost)) = deque.pop_front() {
        if here == goal {
            return cost;
        }
        for next in board.around(here) {
            if seen[next] {
                continue;
            }
            seen[next] = true;
            if board[next] == board[here] {
                deque.push_front((next, cost));
            } else {
                deque.push_back((next, cost + 1));
            }
        }
    }
    unreachable!("a board has no walls")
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
