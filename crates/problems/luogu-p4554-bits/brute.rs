// Dijkstra's search on a plain priority queue.
use proconio::{input, is_stdin_empty, marker::Chars};
use std::collections::BTreeSet;

fn main() {
    while !is_stdin_empty() {
        input! { n: usize, m: usize }
        if n == 0 {
            break;
        }
        input! { board: [Chars; n], start: (usize, usize), goal: (usize, usize) }
        let (mut waiting, mut costs) = (BTreeSet::from([(0, start)]), vec![vec![None; m]; n]);
        while let Some((cost, (r, c))) = waiting.pop_first() {
            if *costs[r][c].get_or_insert(cost) < cost {
                continue;
            }
            for (y, x) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                if y < n && x < m && costs[y][x].is_none() {
                    waiting.insert((cost + (board[y][x] != board[r][c]) as u32, (y, x)));
                }
            }
        }
        println!("{}", costs[goal.0][goal.1].unwrap());
    }
}
