// The set of cells within reach grows by one step at a time.
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let cells: Vec<char> = text.chars().filter(|&symbol| "AB+-".contains(symbol)).collect();
    let n: usize = text.split_whitespace().next().unwrap().parse().unwrap();
    let mut reached: Vec<bool> = cells.iter().map(|&symbol| symbol == 'A').collect();
    for steps in 1..=n * n {
        let before = reached.clone();
        for a in 0..n * n {
            for b in [a + 1, a + n] {
                if b < n * n && (a / n == b / n || a % n == b % n) && cells[a] != cells[b] {
                    reached[a] |= before[b];
                    reached[b] |= before[a];
                }
            }
        }
        if (0..n * n).any(|at| reached[at] && cells[at] == 'B') {
            return println!("{steps}");
        }
    }
    println!("-1");
}
