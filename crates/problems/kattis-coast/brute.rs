// Walks the sea from outside the map, and counts each time that it bumps into land.
use proconio::{input, marker::Chars};
use std::collections::HashSet;

fn main() {
    input! { n: i32, m: i32, map: [Chars; n] }
    let (mut stack, mut sea, mut coast) = (vec![(-1, -1)], HashSet::new(), 0);
    while let Some((r, c)) = stack.pop() {
        if map.get(r as usize).and_then(|row| row.get(c as usize)) == Some(&'1') {
            coast += 1;
        } else if (-1..=n).contains(&r) && (-1..=m).contains(&c) && sea.insert((r, c)) {
            stack.extend([(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]);
        }
    }
    println!("{coast}");
}
