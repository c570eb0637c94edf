// Each cell against each 1.
use proconio::{input, marker::Chars};

fn main() {
    input! { n: usize, m: usize, matrix: [Chars; n] }
    let cells = (0..n).flat_map(|row| (0..m).map(move |col| (row, col)));
    let ones: Vec<_> = cells.filter(|&(row, col)| matrix[row][col] == '1').collect();
    for row in 0..n {
        let nearest = |col| ones.iter().map(|(r, c)| r.abs_diff(row) + c.abs_diff(col)).min();
        let line: Vec<_> = (0..m).map(|col| nearest(col).unwrap().to_string()).collect();
        println!("{}", line.join(" "));
    }
}
