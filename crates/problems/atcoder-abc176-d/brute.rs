// Dijkstra's search on a plain priority queue, which walls up each cell that it leaves.
use proconio::{input, marker::Chars, marker::Usize1};
use std::collections::BTreeSet;

fn main() {
    input! { h: usize, w: usize, start: (Usize1, Usize1), goal: (Usize1, Usize1), mut maze: [Chars; h] }
    let mut waiting = BTreeSet::from([(0, start)]);
    while let Some((warps, (r, c))) = waiting.pop_first() {
        if (r, c) == goal {
            return println!("{warps}");
        }
        if std::mem::replace(&mut maze[r][c], '#') == '#' {
            continue;
        }
        for (y, row) in maze.iter().enumerate().take(r + 3).skip(r.saturating_sub(2)) {
            for x in (c.saturating_sub(2)..w.min(c + 3)).filter(|&x| row[x] == '.') {
                waiting.insert((warps + (y.abs_diff(r) + x.abs_diff(c) > 1) as u32, (y, x)));
            }
        }
    }
    println!("-1");
}
