// One-ended BFS on the digits as a number. It knows nothing of parity.
use proconio::input;
use std::collections::{HashSet, VecDeque};

fn main() {
    input! { start: i64 }
    let (mut queue, mut seen) = (VecDeque::from([(start, 0)]), HashSet::from([start]));
    while let Some((board, moves)) = queue.pop_front() {
        if board == 123804765 {
            return println!("{moves}");
        }
        let digit = |at| board / 10_i64.pow(at) % 10;
        let gap = (0..9).find(|&at| digit(at) == 0).unwrap();
        for at in
            (0..9_u32).filter(|at| (at / 3).abs_diff(gap / 3) + (at % 3).abs_diff(gap % 3) == 1)
        {
            let next = board + digit(at) * (10_i64.pow(gap) - 10_i64.pow(at));
            if seen.insert(next) {
                queue.push_back((next, moves + 1));
            }
        }
    }
    println!("-1");
}
