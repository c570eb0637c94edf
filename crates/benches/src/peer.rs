//! The same searches on `pathfinding`. It has no 0-1 BFS, so its Dijkstra stands in.

use crate::inputs::solved;
use crate::textbook::{Place, around, goal, open_around};
use pathfinding::prelude as pf;
use snippets::Puzzle;

pub fn bfs(rows: &[Vec<u8>]) -> u64 {
    let path = pf::bfs(&(0, 0), |&here| open_around(rows, here), |&here| here == goal(rows));
    path.unwrap().len() as u64 - 1
}

pub fn flood(rows: &[Vec<u8>]) -> u64 {
    pf::bfs_reach((0, 0), |&here| open_around(rows, here)).count() as u64
}

pub fn zero_one(rows: &[Vec<u8>]) -> u64 {
    let moves = |&(r, c): &Place| {
        around(rows, (r, c)).map(move |to| (to, u32::from(rows[to.0][to.1] != rows[r][c])))
    };
    pf::dijkstra_all(&(0, 0), moves).values().map(|&(_, distance)| u64::from(distance)).sum()
}

pub fn two_ended(rows: &[Vec<u8>]) -> u64 {
    let moves = |&here: &Place| open_around(rows, here);
    pf::bfs_bidirectional(&(0, 0), &goal(rows), moves, moves).unwrap().len() as u64 - 1
}

pub fn dijkstra(rows: &[Vec<u8>]) -> u64 {
    let moves = |&here: &Place| {
        around(rows, here).map(|to| (to, u64::from(rows[to.0][to.1]))).filter(|it| it.1 != 0)
    };
    pf::dijkstra_all(&(0, 0), moves).values().map(|&(_, distance)| distance).sum()
}

pub fn graph_dijkstra(lists: &[Vec<(usize, u64)>]) -> u64 {
    let found = pf::dijkstra_all(&0, |&here| lists[here].iter().copied());
    found.values().fold(0, |sum, &(_, distance)| sum.wrapping_add(distance))
}

pub fn a_star(rows: &[Vec<u8>]) -> u64 {
    let moves = |&here: &Place| open_around(rows, here).map(|to| (to, 1));
    let left = |&(row, col): &Place| (2 * rows.len() - 2 - row - col) as u64;
    pf::astar(&(0, 0), moves, left, |&here| here == goal(rows)).unwrap().1
}

pub fn puzzle_two_ended(start: &Puzzle<4>) -> u64 {
    let moves = |board: &Puzzle<4>| board.slides();
    pf::bfs_bidirectional(start, &solved(), moves, moves).unwrap().len() as u64 - 1
}

pub fn ida_star(start: &Puzzle<4>) -> u64 {
    let (goal, moves) = (solved(), |board: &Puzzle<4>| board.slides().map(|next| (next, 1)));
    pf::idastar(start, moves, goal.estimate(), |&it| it == goal).unwrap().1.into()
}
