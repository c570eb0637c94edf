// BFS with a trace, which gives the path itself.
use proconio::input;
use snippets::read_grid;

fn main() {
    input! { n: usize, m: usize }
    let maze = read_grid!(n, m, ".#AB");
    match maze.path([maze.find(b'A')], maze.find(b'B'), b"#") {
        Some(path) => println!("YES\n{}\n{}", path.len() - 1, maze.spell(&path, b"UDLR")),
        None => println!("NO"),
    }
}
