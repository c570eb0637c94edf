// Depth-first search, on foot. Each edge of its tree is walked once down and at most once back, so
// fewer than 2N moves reach every vertex.
use proconio::input_interactive;

fn main() {
    input_interactive! { n: usize, _m: usize }
    let mut seen = vec![false; n + 1];
    let mut path = vec![1];
    while let Some(&here) = path.last().filter(|&&here| here != n) {
        seen[here] = true;
        input_interactive! { neighbours: [usize] }
        match neighbours.into_iter().find(|&next| !seen[next]) {
            Some(next) => path.push(next),
            None => path.truncate(path.len() - 1),
        }
        println!("{}", path.last().expect("the graph is not connected"));
    }
    input_interactive! { reply: String }
    assert_eq!(reply, "OK");
}
