// Relaxes both diagonals of every cell until nothing improves.
use proconio::{input, marker::Chars};

fn main() {
    input! { boards: usize }
    for _ in 0..boards {
        input! { rows: usize, cols: usize, wires: [Chars; rows] }
        let (mut turns, mut before) = (vec![vec![1 << 30; cols + 1]; rows + 1], Vec::new());
        turns[0][0] = 0;
        while turns != before {
            before = turns.clone();
            for (r, c) in (0..rows * cols).map(|at| (at / cols, at % cols)) {
                for (top, bottom, wire) in [(c, c + 1, '\\'), (c + 1, c, '/')] {
                    let cost = (wires[r][c] != wire) as u32;
                    turns[r][top] = turns[r][top].min(turns[r + 1][bottom] + cost);
                    turns[r + 1][bottom] = turns[r + 1][bottom].min(turns[r][top] + cost);
                }
            }
        }
        match turns[rows][cols] {
            0x4000_0000 => println!("NO SOLUTION"),
            fewest => println!("{fewest}"),
        }
    }
}
