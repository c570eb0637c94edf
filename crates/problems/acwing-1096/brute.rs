// BFS on coordinates, which turns each cell that it leaves into rock.
use proconio::{input, marker::Chars};
use std::collections::VecDeque;

fn escape(mut dungeon: Vec<Vec<Vec<char>>>, [l, r, c]: [usize; 3]) -> Option<u32> {
    let mut cells = (0..l * r * c).map(|at| [at / (r * c), at / c % r, at % c]);
    let mut queue = VecDeque::from([(cells.find(|&[z, y, x]| dungeon[z][y][x] == 'S')?, 0)]);
    while let Some(([z, y, x], minutes)) = queue.pop_front() {
        if z >= l || y >= r || x >= c || dungeon[z][y][x] == '#' {
            continue;
        }
        if std::mem::replace(&mut dungeon[z][y][x], '#') == 'E' {
            return Some(minutes);
        }
        for way in 0..6 {
            let mut next = [z, y, x];
            next[way / 2] = next[way / 2].wrapping_add_signed([-1, 1][way % 2]);
            queue.push_back((next, minutes + 1));
        }
    }
    None
}

fn main() {
    loop {
        input! { l: usize, r: usize, c: usize, dungeon: [[Chars; r]; l] }
        match escape(dungeon, [l, r, c]) {
            _ if l == 0 => break,
            Some(minutes) => println!("Escaped in {minutes} minute(s)."),
            None => println!("Trapped!"),
        }
    }
}
