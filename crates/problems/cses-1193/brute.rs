// BFS from B, which leaves in each cell the way to go from there.
use proconio::{input, marker::Chars};
use std::collections::{HashMap, VecDeque};

fn main() {
    input! { n: i32, m: i32, maze: [Chars; n] }
    let symbol = |(r, c): (i32, i32)| maze.get(r as usize).and_then(|row| row.get(c as usize));
    let find =
        |marker| (0..n * m).map(|at| (at / m, at % m)).find(|&it| symbol(it) == Some(marker));
    let (mut here, goal) = (find(&'A').unwrap(), find(&'B').unwrap());
    let (mut queue, mut ways) = (VecDeque::from([goal]), HashMap::new());
    while let Some((r, c)) = queue.pop_front() {
        for (from, letter) in
            [((r, c - 1), 'R'), ((r, c + 1), 'L'), ((r - 1, c), 'D'), ((r + 1, c), 'U')]
        {
            if matches!(symbol(from), Some('.' | 'A')) && !ways.contains_key(&from) {
                ways.insert(from, (letter, (r, c)));
                queue.push_back(from);
            }
        }
    }
    let mut path = String::new();
    while let Some(&(letter, next)) = ways.get(&here) {
        path.push(letter);
        here = next;
    }
    if here == goal {
        println!("YES\n{}\n{path}", path.len())
    } else {
        println!("NO")
    }
}
