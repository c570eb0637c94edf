//! A grid of fixed size in one flat array, with a border of sentinels.
//!
//! A cell is an index, and its neighbours are that index plus a constant. The border stops a
//! search, so no step needs a range check. Rows and columns count from 0 inside the border.
//!
//! - Needs: fewer than 2³² cells; steps of one cell, from inside the border (else see `moves`).
//! - Time: O(1) a cell; O(rows × cols) to create, fill or search for a value.
//! - Proven on: luogu-p8628, luogu-p4554, luogu-p1746, leetcode-1263.
//!
//! ```
//! use snippets::{grid::EDGE, Grid};
//!
//! let maze = Grid::parse(&["S.", "#."]);
//! let start = maze.find(b'S');
//! assert_eq!(maze.around(start).map(|cell| maze[cell]), [EDGE, b'#', EDGE, b'.']);
//! assert_eq!(maze.row_col(maze.around(start)[1]), (1, 0));
//! ```

use super::dense::{Dense, Space};
use super::store::Mark;

/// The border of a grid that was read from text.
pub const EDGE: u8 = 0;

/// A place in a grid or on its border.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub u32);

/// The size of a grid, and the space of its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// Rows inside the border.
    pub rows: usize,
    /// Columns inside the border.
    pub cols: usize,
}

impl Space for Shape {
    type State = Cell;
    fn size(self) -> usize {
        (self.rows + 2) * (self.cols + 2)
    }
    fn number(self, cell: Cell) -> usize {
        cell.0 as usize
    }
}

/// A value for each cell.
pub type Grid<T> = Dense<Shape, T>;

impl<T: Clone> Grid<T> {
    /// A grid of `inside`, with `border` around it.
    pub fn bordered(rows: usize, cols: usize, inside: T, border: T) -> Self {
        let mut grid = Self::filled(Shape { rows, cols }, border);
        grid.fill(inside);
        grid
    }

    /// A grid from its rows. Panics if they differ in length.
    #[track_caller]
    pub fn from_rows(rows: &[impl AsRef<[T]>], border: T) -> Self {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        let mut grid = Self::filled(Shape { rows: rows.len(), cols }, border);
        for (row, cells) in rows.iter().map(AsRef::as_ref).enumerate() {
            assert!(cells.len() == cols, "ragged row {}: expected {} cells", row + 1, cols);
            grid.row_mut(row).clone_from_slice(cells);
        }
        grid
    }

    /// Sets every cell inside the border.
    pub fn fill(&mut self, value: T) {
        (0..self.space.rows).for_each(|row| self.row_mut(row).fill(value.clone()));
    }

    /// A store of the same shape, with every cell unseen.
    pub fn unseen<M: Mark>(&self) -> Grid<M> {
        Dense::new(self.space)
    }

    /// The cell at a row and column. Panics outside the grid.
    #[track_caller]
    pub fn at(&self, row: usize, col: usize) -> Cell {
        let Shape { rows, cols } = self.space;
        assert!(row < rows && col < cols, "0-based ({}, {}) is outside the grid", row, col);
        Cell(((row + 1) * (cols + 2) + col + 1) as u32)
    }

    /// The row and column of a cell inside the border.
    pub fn row_col(&self, cell: Cell) -> (usize, usize) {
        let stride = self.space.cols as u32 + 2;
        ((cell.0 / stride - 1) as usize, (cell.0 % stride - 1) as usize)
    }

    /// The four neighbours: up, down, left, right.
    pub fn around(&self, Cell(at): Cell) -> [Cell; 4] {
        let stride = self.space.cols as u32 + 2;
        [Cell(at - stride), Cell(at + stride), Cell(at - 1), Cell(at + 1)]
    }

    /// Every cell inside the border, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let (rows, cols) = (self.space.rows as u32, self.space.cols as u32);
        (1..rows + 1)
            .flat_map(move |row| (1..cols + 1).map(move |col| Cell(row * (cols + 2) + col)))
    }

    /// One row, without the border.
    pub fn row(&self, row: usize) -> &[T] {
        &self.values[(row + 1) * (self.space.cols + 2) + 1..][..self.space.cols]
    }

    /// One row, to change.
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.values[(row + 1) * (self.space.cols + 2) + 1..][..self.space.cols]
    }
}

impl Grid<u8> {
    /// A grid of text, with `EDGE` around it.
    #[track_caller]
    pub fn parse(rows: &[impl AsRef<[u8]>]) -> Self {
        Self::from_rows(rows, EDGE)
    }

    /// Reads a grid of `symbols`, with `EDGE` around it. A row is one token, or one token a cell.
    /// With proconio, `token` is `|| read_value!(Bytes)`.
    #[track_caller]
    pub fn read(rows: usize, cols: usize, symbols: &str, token: impl Fn() -> Vec<u8>) -> Self {
        let mut grid = Self::filled(Shape { rows, cols }, EDGE);
        for row in 0..rows {
            let mut cells = token();
            if cells.len() == 1 {
                (1..cols).for_each(|_| cells.extend(token()));
            }
            assert!(cells.len() == cols, "ragged row {}: expected {} cells", row + 1, cols);
            let count = |symbol| cells.iter().fold(0, |n, &cell| n + (cell == symbol) as u32);
            let known: u32 = symbols.bytes().map(count).sum();
            assert!(known >= cols as u32, "row {} has a symbol other than {}", row + 1, symbols);
            grid.row_mut(row).copy_from_slice(&cells);
        }
        grid
    }

    /// The first cell that holds `marker`. Panics if there is none.
    #[track_caller]
    pub fn find(&self, marker: u8) -> Cell {
        match self.values.iter().position(|&cell| cell == marker) {
            Some(at) => Cell(at as u32),
            None => panic!("the marker `{}` is missing from the grid", marker as char),
        }
    }
}
