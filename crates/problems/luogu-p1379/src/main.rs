// Two-ended BFS over boards packed into integers. Every slide can be undone, so both ends use the
// same moves. Half of all boards cannot reach the goal, and parity tells which.
use proconio::input;
use snippets::{Hashed, Puzzle, TwoEnded};

fn fewest_moves(start: Puzzle<3>, goal: Puzzle<3>) -> Option<u32> {
    if !start.can_reach(goal) {
        return None;
    }
    let mut search = TwoEnded::new(Hashed::new(), start, goal);
    while let Some((board, _)) = search.pop() {
        board.slides().for_each(|next| search.push(next));
    }
    search.distance()
}

fn main() {
    input! { digits: String }
    let tiles: Vec<usize> = digits.bytes().map(|digit| digit.wrapping_sub(b'0').into()).collect();
    let goal = Puzzle::new(&[1, 2, 3, 8, 0, 4, 7, 6, 5]);
    println!("{}", fewest_moves(Puzzle::new(&tiles), goal).map_or(-1, i64::from));
}
