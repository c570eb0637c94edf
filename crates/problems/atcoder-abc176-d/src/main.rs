// 0-1 BFS: a step is free and a warp costs 1. A warp can jump the border, so it goes by `moves`.
use proconio::{input, marker::Usize1};
use snippets::{ZeroOne, moves::square, read_grid};

fn main() {
    input! { h: usize, w: usize, start: (Usize1, Usize1), goal: (Usize1, Usize1) }
    let maze = read_grid!(h, w, "#.");
    let (start, goal) = (maze.at(start.0, start.1), maze.at(goal.0, goal.1));
    let warps = square(2);
    let mut search = ZeroOne::marking(maze.walls(b"#"));
    search.push(start, false);
    while let Some((here, used)) = search.pop() {
        if here == goal {
            println!("{used}");
            return;
        }
        for next in maze.around(here) {
            search.push(next, false);
        }
        for next in maze.moves(here, &warps) {
            search.push(next, true);
        }
    }
    println!("-1");
}
