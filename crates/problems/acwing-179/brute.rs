// BFS that remembers the move into each board. It knows nothing of parity.
use proconio::input;
use std::collections::{HashSet, VecDeque};

fn main() {
    input! { tiles: [char; 9] }
    let start: [u8; 9] = std::array::from_fn(|at| tiles[at] as u8);
    let (mut queue, mut seen) = (VecDeque::from([(start, String::new())]), HashSet::from([start]));
    while let Some((board, path)) = queue.pop_front() {
        if board == *b"12345678x" {
            return println!("{path}");
        }
        let gap = board.iter().position(|&tile| tile == b'x').unwrap();
        let ways =
            [(gap > 2, -3, "u"), (gap < 6, 3, "d"), (gap % 3 > 0, -1, "l"), (gap % 3 < 2, 1, "r")];
        for (_, shift, letter) in ways.into_iter().filter(|way| way.0) {
            let mut next = board;
            next.swap(gap, gap.wrapping_add_signed(shift));
            if seen.insert(next) {
                queue.push_back((next, path.clone() + letter));
            }
        }
    }
    println!("unsolvable");
}
