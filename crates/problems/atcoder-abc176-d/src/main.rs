// 0-1 BFS: a step is free and a warp costs 1. A warp can jump the border, so it goes by `moves`.
use proconio::{input, marker::Bytes, marker::Usize1, read_value};
use snippets::{Grid, ZeroOne, moves::square};

fn main() {
    input! { h: usize, w: usize, start: (Usize1, Usize1), goal: (Usize1, Usize1) }
    let maze = Grid::read(h, w, "#.", || read_value!(Bytes));
    let (start, goal, warps) = (maze.at(start.0, start.1), maze.at(goal.0, goal.1), square(2));
    let mut search = ZeroOne::marking(maze.clone().map(|cell| cell != b'.'));
    search.push(start, false);
    while let Some((here, used)) = search.pop() {
        if here == goal {
            return println!("{used}");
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
