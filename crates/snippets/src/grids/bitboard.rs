//! BFS, flood fill and 0-1 BFS over regions, on a grid and 64 cells at a time.
//!
//! The grid is cut into tiles of 8 × 8, each one `u64`, and a few shifts move all the cells of a
//! tile at once. `search` gives the distance to a goal, each layer, or the set reached.
//!
//! - Known as: bit-parallel BFS, bitset BFS.
//! - Needs: moves that depend on nothing but the cells. A source that is a wall reaches nothing.
//! - Time: O(1) for each tile that a layer touches, so at worst O(cells).
//! - Proven on: luogu-p4554-bits, luogu-p1746-bits.
//!
//! ```
//! use snippets::{Bitboard, Grid};
//!
//! let maze = Grid::parse(&["S#G", "..."]);
//! let (start, goal) = (maze.find(b'S'), maze.find(b'G'));
//! let board = Bitboard::avoiding(&maze, b"#");
//! assert_eq!(board.search([start]).distance_to(goal), Some(4));
//! let reached = board.search([start]).reached();
//! assert!(reached.contains(goal) && reached.cells().count() == reached.len());
//! assert_eq!(board.with_diagonals().search([start]).layers().nth(2).unwrap().len(), 2);
//! ```

use super::grid::{Cell, Grid};

pub use super::tiles::Tiles;
pub use super::wave::Wave;

const TOP_ROW: u64 = 0x0101_0101_0101_0101;
const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// The cells that a search may enter, and how it moves.
#[derive(Clone, Debug)]
pub struct Bitboard {
    pub(super) open: Tiles,
    /// A step between two cells of one region is free, and any other costs 1.
    pub(super) regions: Vec<Tiles>,
    has_diagonals: bool,
}

impl Bitboard {
    /// For BFS: every step costs 1, and the cells that hold one of `walls` are never entered.
    pub fn avoiding<T: Clone + PartialEq>(grid: &Grid<T>, walls: &[T]) -> Self {
        let open = Tiles::lacking(grid, walls);
        Self { open, regions: Vec::new(), has_diagonals: false }
    }

    /// For 0-1 BFS: a step costs 1 if the value changes, and is otherwise free. A cell that holds
    /// none of `kinds` is a wall. Each kind adds to the time.
    pub fn regions_of<T: Clone + PartialEq>(grid: &Grid<T>, kinds: &[T]) -> Self {
        let region_of = |kind: &T| Tiles::holding(grid, std::slice::from_ref(kind));
        let regions: Vec<Tiles> = kinds.iter().map(region_of).collect();
        let mut open = Tiles::empty(grid.space);
        for region in &regions {
            open.add_all(region);
        }
        Self { open, regions, has_diagonals: false }
    }

    /// The same with eight neighbours to a cell, so a step may pass between two walls.
    pub fn with_diagonals(self) -> Self {
        Self { has_diagonals: true, ..self }
    }

    /// A search from these cells, which answers one question. It takes O(cells / 64) to start.
    #[track_caller]
    pub fn search(&self, sources: impl IntoIterator<Item = Cell>) -> Wave<'_> {
        Wave::new(self, sources)
    }

    /// The cells of a tile that are at most a step from these.
    #[inline(always)]
    pub(super) fn grown(&self, bits: u64) -> u64 {
        if self.has_diagonals {
            heightened(widened(bits))
        } else {
            widened(bits) | heightened(bits)
        }
    }

    /// Gives `visit` each neighbouring tile, with its cells that are a step from these, walls too.
    #[inline(always)]
    pub(super) fn spill(&self, tile: usize, bits: u64, mut visit: impl FnMut(usize, u64)) {
        let stride = self.open.stride;
        let above = (bits & TOP_ROW) << 7;
        let below = (bits & BOTTOM_ROW) >> 7;
        if self.has_diagonals {
            // A step up or down, and from there a step sideways.
            let cols = [(tile - stride, above), (tile, heightened(bits)), (tile + stride, below)];
            for (middle, col) in cols {
                visit(middle - 1, col << 56);
                visit(middle + 1, col >> 56);
            }
            visit(tile - stride, widened(above));
            visit(tile + stride, widened(below));
        } else {
            visit(tile - stride, above);
            visit(tile + stride, below);
            visit(tile - 1, bits << 56);
            visit(tile + 1, bits >> 56);
        }
    }
}

/// The cells of a tile, and those above and below them.
#[inline(always)]
fn heightened(bits: u64) -> u64 {
    bits | ((bits & !TOP_ROW) >> 1) | ((bits & !BOTTOM_ROW) << 1)
}

/// The cells of a tile, and those to their left and right.
#[inline(always)]
fn widened(bits: u64) -> u64 {
    bits | (bits << 8) | (bits >> 8)
}
