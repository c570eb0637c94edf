//! Direction tables, and grid moves of any length that never wrap into the next row.
//!
//! - Known as: dx dy, directions, eight neighbours, knight moves.
//! - Needs: a cell inside the border, or it panics. For the four plain steps, `around` is faster.
//! - Time: one division a cell, then O(1) an offset.
//! - Proven on: atcoder-abc176-d, acwing-175, cses-1193.
//!
//! ```
//! use snippets::{moves::KNIGHT, Grid};
//!
//! let board = Grid::bordered(8, 8, true, false);
//! let jumps: Vec<_> = board.moves(board.at(0, 7), &KNIGHT).map(|to| board.row_col(to)).collect();
//! assert_eq!(jumps, [(1, 5), (2, 6)]);
//! ```

use super::grid::{Cell, Grid, Shape};

/// Rows down and columns right.
pub type Offset = (isize, isize);

/// Up, down, left, right: the order of `Grid::around`.
pub const ORTHOGONAL: [Offset; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// The four diagonal steps.
pub const DIAGONAL: [Offset; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// All eight neighbours.
pub const KING: [Offset; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The knight's jumps.
pub const KNIGHT: [Offset; 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// Every offset of at most `radius` rows and columns, but for staying put.
pub fn square(radius: isize) -> Vec<Offset> {
    let row = |down| (-radius..=radius).map(move |right| (down, right));
    (-radius..=radius).flat_map(row).filter(|&offset| offset != (0, 0)).collect()
}

impl<T: Clone> Grid<T> {
    /// The cell at an offset, if it is inside the border.
    #[track_caller]
    pub fn shifted(&self, from: Cell, offset: Offset) -> Option<Cell> {
        self.moves(from, &[offset]).next()
    }

    /// The cells at these offsets that are inside the border.
    #[track_caller]
    pub fn moves<'a>(&self, from: Cell, offsets: &'a [Offset]) -> Moves<'a> {
        Moves { from: self.row_col(from), shape: self.space, offsets: offsets.iter() }
    }

    /// A path of plain steps as text. `letters` are for up, down, left and right. Panics if two
    /// cells in a row are no neighbours.
    #[track_caller]
    pub fn spell(&self, path: &[Cell], letters: &[u8; 4]) -> String {
        let mut text = String::new();
        for step in path.windows(2) {
            let way = self.around(step[0]).iter().position(|&next| next == step[1]);
            text.push(letters[way.expect("two cells of the path are not one step apart")].into());
        }
        text
    }
}

/// The iterator of `Grid::moves`. It does not borrow the grid.
pub struct Moves<'a> {
    from: (usize, usize),
    shape: Shape,
    offsets: std::slice::Iter<'a, Offset>,
}

impl Iterator for Moves<'_> {
    type Item = Cell;
    #[inline]
    fn next(&mut self) -> Option<Cell> {
        for &(down, right) in &mut self.offsets {
            let row = self.from.0.wrapping_add_signed(down);
            let col = self.from.1.wrapping_add_signed(right);
            if row < self.shape.rows && col < self.shape.cols {
                return Some(self.shape.at(row, col));
            }
        }
        None
    }
}
