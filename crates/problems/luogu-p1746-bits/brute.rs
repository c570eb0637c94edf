// One-ended BFS over the set of roads.
use proconio::input;
use std::collections::{HashSet, VecDeque};

fn main() {
    input! { n: usize }
    let mut cells = String::new();
    while cells.len() < n * n {
        input! { token: String }
        cells += &token;
    }
    input! { start: (usize, usize), goal: (usize, usize) }
    let mut roads: HashSet<_> =
        cells.match_indices('0').map(|(at, _)| (at / n + 1, at % n + 1)).collect();
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((r, c), steps)) = queue.pop_front() {
        if (r, c) == goal {
            return println!("{steps}");
        }
        let around = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)];
        queue.extend(around.into_iter().filter(|it| roads.remove(it)).map(|it| (it, steps + 1)));
    }
    println!("-1");
}
