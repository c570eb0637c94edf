// 0-1 BFS on a deque. A step to the same symbol is free and goes to the front; a step to the other
// costs 1 and goes to the back. So the costs in the deque never fall, and span at most two values.
use proconio::{input, is_stdin_empty};
use snippets::{Cell, Deque, Grid, grid::EDGE, read_grid, within};

fn least_cost(board: &Grid<u8>, start: Cell, goal: Cell) -> u32 {
    let mut costs = board.unseen::<u32>();
    // A cell can be pushed twice: at a cost, and then for free.
    let mut deque = Deque::new(2 * board.values.len());
    costs[start] = 0;
    deque.push_back(start);
    while let Some(here) = deque.pop_front() {
        if here == goal {
            break;
        }
        for next in board.around(here) {
            let is_free = board[next] == board[here];
            let cost = costs[here] + u32::from(!is_free);
            if board[next] != EDGE && cost < costs[next] {
                costs[next] = cost;
                if is_free { deque.push_front(next) } else { deque.push_back(next) }
            }
        }
    }
    costs[goal]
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
