//! Seeded inputs. A search on a grid starts at the top left, and its goal is the bottom right.

use snippets::{Puzzle, Rng};

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Open,
    /// A quarter of the cells are walls.
    Random,
    /// One winding way between any two rooms.
    Maze,
}

pub const SHAPES: [Shape; 3] = [Shape::Open, Shape::Random, Shape::Maze];

/// A grid of `.` and `#`.
pub fn walls(shape: Shape, side: usize) -> Vec<Vec<u8>> {
    let mut rng = Rng::new(1);
    let mut cell = |row: usize, col: usize| {
        let in_corner = !(10..2 * side - 10).contains(&(row + col));
        if !in_corner && rng.percent(25) { b'#' } else { b'.' }
    };
    match shape {
        Shape::Open => vec![vec![b'.'; side]; side],
        Shape::Random => (0..side).map(|r| (0..side).map(|c| cell(r, c)).collect()).collect(),
        Shape::Maze => maze(side),
    }
}

/// Carved by a random depth-first walk over the cells whose row and column are even.
fn maze(side: usize) -> Vec<Vec<u8>> {
    let (mut rng, mut rows, mut stack) = (Rng::new(1), vec![vec![b'#'; side]; side], vec![(0, 0)]);
    rows[0][0] = b'.';
    while let Some(&(r, c)) = stack.last() {
        let mut rooms = vec![(r + 2, c), (r, c + 2)];
        rooms.extend([(usize::wrapping_sub(r, 2), c), (r, usize::wrapping_sub(c, 2))]);
        rooms.retain(|&(r, c)| r < side && c < side && rows[r][c] == b'#');
        if rooms.is_empty() {
            stack.pop();
            continue;
        }
        let room = rng.pick(&rooms);
        rows[room.0][room.1] = b'.';
        rows[(r + room.0) / 2][(c + room.1) / 2] = b'.';
        stack.push(room);
    }
    rows
}

/// The same walls as 0, and elsewhere the cost of entering the cell, from 1 to 255.
pub fn tolls(shape: Shape, side: usize) -> Vec<Vec<u8>> {
    let (mut rng, mut rows) = (Rng::new(2), walls(shape, side));
    for cell in rows.iter_mut().flatten() {
        *cell = if *cell == b'#' { 0 } else { rng.range(1..=255) as u8 };
    }
    rows
}

/// Edges of cost up to 10⁹, each to one of the `reach` vertices after its start.
pub fn edges(n: usize, count: usize, reach: usize) -> Vec<(usize, usize, u64)> {
    let mut rng = Rng::new(3);
    let edge = |at| (at % n, (at + rng.range(1..=reach)) % n, rng.below(1_000_000_000) as u64);
    (0..count).map(edge).collect()
}

pub fn solved() -> Puzzle<4> {
    Puzzle::new(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0])
}

/// The board after random slides, none of which undoes the one before.
pub fn scrambled(slides: usize) -> Puzzle<4> {
    let (mut rng, mut before, mut board) = (Rng::new(4), solved(), solved());
    for _ in 0..slides {
        let onward: Vec<_> = board.slides().filter(|&next| next != before).collect();
        (before, board) = (board, rng.pick(&onward));
    }
    board
}
