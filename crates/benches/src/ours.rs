//! The searches on `snippets`, as a solution would write them.

use crate::inputs::solved;
use snippets::{AStar, Bfs, Cell, Dense, Dijkstra, Graph, Grid, Hashed, Puzzle, TwoEnded, ZeroOne};
use snippets::{flood_fill, grid::EDGE, two_ended::WALL};

pub fn corners(grid: &Grid<u8>) -> (Cell, Cell) {
    (grid.at(0, 0), grid.at(grid.space.rows - 1, grid.space.cols - 1))
}

/// The fewest steps from corner to corner.
pub fn bfs(grid: &Grid<u8>) -> u64 {
    let (start, goal) = corners(grid);
    let mut search = Bfs::marking(grid.clone().map(|cell| cell != b'.'));
    search.push(start);
    while let Some((here, steps)) = search.pop() {
        if here == goal {
            return steps.into();
        }
        for next in grid.around(here) {
            search.push(next);
        }
    }
    unreachable!("the corners are connected")
}

/// How many cells the corner reaches.
pub fn flood(grid: &Grid<u8>) -> u64 {
    let walls = grid.clone().map(|cell| cell != b'.');
    flood_fill(walls, [grid.at(0, 0)], |&here| grid.around(here)).1 as u64
}

/// The sum of all distances, where a step costs 1 if the symbol changes.
pub fn zero_one(grid: &Grid<u8>) -> u64 {
    let (mut search, mut sum) = (ZeroOne::marking(grid.clone().map(|cell| cell == EDGE)), 0);
    search.push(grid.at(0, 0), false);
    while let Some((here, distance)) = search.pop() {
        sum += u64::from(distance);
        for next in grid.around(here) {
            search.push(next, grid[next] != grid[here]);
        }
    }
    sum
}

pub fn two_ended(grid: &Grid<u8>) -> u64 {
    let (start, goal) = corners(grid);
    let marks = grid.clone().map(|cell| if cell == b'.' { 0 } else { WALL });
    let mut search = TwoEnded::new(marks, start, goal);
    while let Some((here, _)) = search.pop() {
        for next in grid.around(here) {
            search.push(next);
        }
    }
    search.distance().unwrap().into()
}

/// The sum of all distances, where a cell holds the cost of entering it.
pub fn dijkstra(grid: &Grid<u8>) -> u64 {
    let (mut search, mut sum) = (Dijkstra::new(grid.unseen()), 0);
    search.push(grid.at(0, 0), 0);
    while let Some((here, distance)) = search.pop() {
        sum += distance;
        for next in grid.around(here) {
            if grid[next] != 0 {
                search.push(next, grid[next].into());
            }
        }
    }
    sum
}

pub fn graph_dijkstra(graph: &Graph<u64>) -> u64 {
    let (mut search, mut sum) = (Dijkstra::new(Dense::new(graph.vertex_count())), 0_u64);
    search.push(0, 0);
    while let Some((here, distance)) = search.pop() {
        sum = sum.wrapping_add(distance);
        for (next, cost) in graph.edges(here) {
            search.push(next, cost);
        }
    }
    sum
}

/// Hashed, since a good estimate leaves most of an array untouched.
pub fn a_star(grid: &Grid<u8>) -> u64 {
    let (start, goal) = corners(grid);
    let left = |&cell: &Cell| {
        let (row, col) = grid.row_col(cell);
        (2 * grid.space.rows - 2 - row - col) as u64
    };
    let mut search = AStar::new(Hashed::new(), left);
    search.push(start, 0);
    while let Some((here, steps)) = search.pop() {
        if here == goal {
            return steps;
        }
        for next in grid.around(here) {
            if grid[next] == b'.' {
                search.push(next, 1);
            }
        }
    }
    unreachable!("the corners are connected")
}

pub fn puzzle_two_ended(&start: &Puzzle<4>) -> u64 {
    let mut search = TwoEnded::new(Hashed::new(), start, solved());
    while let Some((board, _)) = search.pop() {
        board.slides().for_each(|next| search.push(next));
    }
    search.distance().unwrap().into()
}

pub fn ida_star(&start: &Puzzle<4>) -> u64 {
    let (goal, moves) = (solved(), |board: &Puzzle<4>| board.slides().map(|next| (next, 1)));
    let found = snippets::ida_star(start, 80, moves, goal.estimate(), |&it| it == goal);
    found.unwrap().0.into()
}
