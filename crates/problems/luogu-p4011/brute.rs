// BFS with the keys in a set, which looks through the lists at every step.
use proconio::input;
use std::collections::{BTreeSet, VecDeque};

fn main() {
    input! { n: u8, m: u8, _types: u8, doors: [((u8, u8), (u8, u8), u8)], keys: [((u8, u8), u8)] }
    let (mut queue, mut seen) = (VecDeque::from([((1, 1), BTreeSet::new(), 0)]), BTreeSet::new());
    while let Some((here, mut held, steps)) = queue.pop_front() {
        if here == (n, m) {
            return println!("{steps}");
        }
        held.extend(keys.iter().filter(|key| key.0 == here).map(|key| key.1));
        let (r, c) = here;
        if r < 1 || r > n || c < 1 || c > m || !seen.insert((here, held.clone())) {
            continue;
        }
        for next in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)] {
            let mut between =
                doors.iter().filter(|it| [(here, next), (next, here)].contains(&(it.0, it.1)));
            if between.all(|door| held.contains(&door.2)) {
                queue.push_back((next, held.clone(), steps + 1));
            }
        }
    }
    println!("-1");
}
