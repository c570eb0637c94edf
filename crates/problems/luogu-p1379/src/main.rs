// Two-ended BFS over packed boards. Parity tells an unsolvable one without a search.
use proconio::input;
use snippets::{Hashed, Puzzle, TwoEnded};

fn main() {
    input! { digits: String }
    let tiles: Vec<_> = digits.bytes().map(|digit| digit.wrapping_sub(b'0').into()).collect();
    let start = Puzzle::<3>::new(&tiles);
    let goal = Puzzle::new(&[1, 2, 3, 8, 0, 4, 7, 6, 5]);
    if !start.can_reach(goal) {
        println!("-1");
        return;
    }

    let mut search = TwoEnded::new(Hashed::new(), start, goal);
    while let Some((board, _)) = search.pop() {
        for next in board.slides() {
            search.push(next);
        }
    }
    println!("{}", search.distance_to(goal).unwrap());
}
