//! The searches that a bitboard can do. Packing the grid into bits is timed with them.

use crate::ours::corners;
use snippets::{Bitboard, Grid};

pub fn bfs(grid: &Grid<u8>) -> u64 {
    let (start, goal) = corners(grid);
    Bitboard::avoiding(grid, b"#").search([start]).distance_to(goal).unwrap().into()
}

pub fn flood(grid: &Grid<u8>) -> u64 {
    Bitboard::avoiding(grid, b"#").search([grid.at(0, 0)]).reached().len() as u64
}

/// It must list every cell to add up the distances, which a search for one goal is spared.
pub fn zero_one(grid: &Grid<u8>) -> u64 {
    let regions = Bitboard::regions_of(grid, b".#");
    let layers = regions.search([grid.at(0, 0)]).layers().enumerate();
    layers.map(|(distance, cells)| (distance * cells.len()) as u64).sum()
}
