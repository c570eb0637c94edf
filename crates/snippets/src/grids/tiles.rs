//! A set of a grid's cells, one bit each, in tiles of 8 × 8.
//!
//! Bit `8 * col + row` of a tile is its cell at that row and column. A border of empty tiles lies
//! around the others, so that each has all its neighbours.
//!
//! - Known as: set of cells.
//! - Needs: cells inside the grid's border. Any other panics.
//! - Time: O(1) a cell; O(cells) to create, and O(cells / 64) to count.
//! - Proven on: luogu-p4554-bits, luogu-p1746-bits.

use super::grid::{Cell, Grid, Shape};
use std::fmt::{self, Debug};

/// A set of cells.
#[derive(Clone)]
pub struct Tiles {
    shape: Shape,
    /// The tiles, row by row.
    pub(super) bits: Vec<u64>,
    /// How far apart two rows of tiles are.
    pub(super) stride: usize,
}

impl Tiles {
    /// No cell of a grid of this shape.
    pub(super) fn empty(shape: Shape) -> Self {
        let with_border = |cells: usize| (cells + 7) / 8 + 2;
        let stride = with_border(shape.cols);
        Self { shape, bits: vec![0; with_border(shape.rows) * stride], stride }
    }

    /// The cells that hold one of these values.
    pub(super) fn holding<T: Clone + PartialEq>(grid: &Grid<T>, values: &[T]) -> Self {
        Self::select(grid, values, true)
    }

    /// The cells that hold none of them.
    pub(super) fn lacking<T: Clone + PartialEq>(grid: &Grid<T>, values: &[T]) -> Self {
        Self::select(grid, values, false)
    }

    /// It marks the cells that hold a value, and flips the marks unless `if_held`.
    fn select<T: Clone + PartialEq>(grid: &Grid<T>, values: &[T], if_held: bool) -> Self {
        let mut set = Self::empty(grid.space);
        let Shape { rows, cols } = grid.space;
        for top in (0..rows).step_by(8) {
            // A byte holds eight rows of one column, so a pass takes many columns at once.
            let mut bytes = vec![0_u8; 8 * (set.stride - 2)];
            for row in top..rows.min(top + 8) {
                let bit: u8 = 1 << (row - top);
                for value in values {
                    for (byte, cell) in bytes.iter_mut().zip(grid.row(row)) {
                        *byte |= if cell == value { bit } else { 0 };
                    }
                }
                if !if_held {
                    bytes[..cols].iter_mut().for_each(|byte| *byte ^= bit);
                }
            }
            let tiles = &mut set.bits[(top / 8 + 1) * set.stride + 1..];
            for (tile, eight) in tiles.iter_mut().zip(bytes.chunks_exact(8)) {
                *tile = u64::from_le_bytes(std::array::from_fn(|col| eight[col]));
            }
        }
        set
    }

    /// How many cells it has.
    pub fn len(&self) -> usize {
        self.bits.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether it has this cell.
    #[track_caller]
    pub fn contains(&self, cell: Cell) -> bool {
        let (tile, bit) = self.place_of(cell);
        self.bits[tile] & bit != 0
    }

    /// Its cells, tile by tile.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.bits.iter().enumerate().flat_map(move |(tile, &bits)| self.cells_at(tile, bits))
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        for (bits, others) in self.bits.iter_mut().zip(&other.bits) {
            *bits |= others;
        }
    }

    /// A cell's tile, and its bit there.
    #[track_caller]
    pub(super) fn place_of(&self, cell: Cell) -> (usize, u64) {
        let (row, col) = self.shape.locate(cell).expect("the cell is not inside the grid");
        let tile = (row / 8 + 1) * self.stride + col / 8 + 1;
        (tile, 1 << (col % 8 * 8 + row % 8))
    }

    /// The cells that these bits of a tile stand for.
    pub(super) fn cells_at(&self, tile: usize, mut bits: u64) -> impl Iterator<Item = Cell> {
        let (shape, stride) = (self.shape, self.stride);
        (0..bits.count_ones()).map(move |_| {
            let bit = bits.trailing_zeros() as usize;
            bits ^= 1 << bit;
            shape.at((tile / stride - 1) * 8 + bit % 8, (tile % stride - 1) * 8 + bit / 8)
        })
    }
}

impl Debug for Tiles {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_set()
            .entries(self.cells().flat_map(|cell| self.shape.locate(cell)))
            .finish()
    }
}
