// BFS with a trace, which gives the path itself.
use proconio::{input, marker::Bytes, read_value};
use snippets::{grid::EDGE, Bfs, Grid, Traced};

fn main() {
    input! { n: usize, m: usize }
    let maze = Grid::read(n, m, ".#AB", || read_value!(Bytes));
    let goal = maze.find(b'B');
    let mut bfs = Bfs::marking(Traced::new(maze.clone().map(|cell| cell == b'#' || cell == EDGE)));
    bfs.push(maze.find(b'A'));
    while let Some((here, steps)) = bfs.pop() {
        if here == goal {
            return println!("YES\n{steps}\n{}", maze.spell(&bfs.store.path(), b"UDLR"));
        }
        for next in maze.around(here) {
            bfs.push(next);
        }
    }
    println!("NO");
}
