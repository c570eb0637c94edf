// Bellman-Ford, which goes on from every vertex that improves.
use proconio::input;
use std::collections::VecDeque;

fn main() {
    input! { n: usize, m: usize, start: usize, goal: usize, edges: [(usize, usize, u64); m] }
    let (mut from, mut best) = (vec![Vec::new(); n], vec![(u64::MAX, start); n]);
    edges.iter().for_each(|&(a, b, length)| from[a].push((b, length)));
    let mut queue = VecDeque::from([(start, 0, start)]);
    while let Some((here, distance, parent)) = queue.pop_front() {
        if distance < best[here].0 {
            best[here] = (distance, parent);
            queue.extend(from[here].iter().map(|&(next, length)| (next, distance + length, here)));
        }
    }
    if best[goal].0 == u64::MAX {
        return println!("-1");
    }
    let (mut lines, mut here) = (Vec::new(), goal);
    while here != start {
        lines.push(format!("{} {here}\n", best[here].1));
        here = best[here].1;
    }
    lines.reverse();
    print!("{} {}\n{}", best[goal].0, lines.len(), lines.concat());
}
