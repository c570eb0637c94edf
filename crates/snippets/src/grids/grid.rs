//! A grid of fixed size in one flat array, with a border around it.
//!
//! Rows and columns count from 0 inside the border. `cells` has `around`, `find` and `unseen`,
//! `maze` has searches in one call, and `moves` has steps of any length.
//!
//! - Known as: 2D array with a border, padded grid, sentinel border.
//! - Needs: fewer than 2³² cells, and rows and columns inside the grid, or it panics.
//! - Time: O(1) a cell; O(rows × cols) to create or fill.
//! - Proven on: luogu-p8628, luogu-p4554, luogu-p1746, leetcode-1263.
//!
//! ```
//! use snippets::{grid::EDGE, Grid};
//!
//! let maze = Grid::parse(&["S.", "#."]);
//! let start = maze.find(b'S');
//! assert_eq!(maze.around(start).map(|cell| maze[cell]), [EDGE, b'#', EDGE, b'.']);
//! assert_eq!(maze.row_col(maze.around(start)[1]), (1, 0));
//! assert_eq!(maze.open_around(start, b"#").collect::<Vec<_>>(), maze.find_all(b'.')[..1]);
//! let _distances: Grid<u32> = maze.unseen();
//! ```

use super::cells::{Layout, OUTSIDE};
use super::dense::{Dense, Space};
use std::ops::Range;

pub use super::cells::Cell;

/// The border of a grid that was read from text.
pub const EDGE: u8 = 0;

/// The size of a grid, and the space of its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    /// Rows inside the border.
    pub rows: usize,
    /// Columns inside the border.
    pub cols: usize,
}

impl Shape {
    /// Panics if a `Cell` cannot number so many.
    #[track_caller]
    pub fn new(rows: usize, cols: usize) -> Self {
        let size = rows.saturating_add(2).saturating_mul(cols.saturating_add(2));
        assert!(size <= u32::MAX as usize, "a grid of {} by {} has too many cells", rows, cols);
        Self { rows, cols }
    }

    /// How far apart two rows are.
    #[inline]
    pub fn stride(self) -> u32 {
        self.cols as u32 + 2
    }

    /// The cell at a row and column. Panics outside the grid.
    #[inline]
    #[track_caller]
    pub fn at(self, row: usize, col: usize) -> Cell {
        let is_inside = row < self.rows && col < self.cols;
        assert!(is_inside, "0-based ({}, {}) is outside the grid", row, col);
        Cell((row as u32 + 1) * self.stride() + col as u32 + 1)
    }

    /// The row and column of a cell, or `None` on the border.
    #[inline]
    pub fn locate(self, Cell(at): Cell) -> Option<(usize, usize)> {
        // Above the first row and left of the first column, these wrap round to huge numbers.
        let row = ((at / self.stride()) as usize).wrapping_sub(1);
        let col = ((at % self.stride()) as usize).wrapping_sub(1);
        (row < self.rows && col < self.cols).then_some((row, col))
    }
}

impl Space for Shape {
    type State = Cell;

    #[inline]
    fn size(self) -> usize {
        (self.rows + 2) * (self.cols + 2)
    }

    fn number(self, cell: Cell) -> usize {
        cell.0 as usize
    }

    fn can_number(self, _cell: Cell) -> bool {
        true
    }

    #[inline]
    fn is_border(self, cell: Cell) -> bool {
        self.locate(cell).is_none()
    }
}

impl Layout for Shape {
    type Around = [Cell; 4];

    #[inline(always)]
    fn around(self, cell: Cell) -> [Cell; 4] {
        let (at, stride) = (cell.0, self.stride());
        // Most cells do not touch the border. Places 0 and 1 do, and wrap round to huge numbers.
        let is_inner =
            |place: u32, len: usize| (place as usize).wrapping_sub(2) < len.saturating_sub(2);
        if is_inner(at / stride, self.rows) && is_inner(at % stride, self.cols) {
            return [Cell(at - stride), Cell(at + stride), Cell(at - 1), Cell(at + 1)];
        }
        let Some((row, col)) = self.locate(cell) else { return [OUTSIDE; 4] };
        let step = |to: u32, is_inside: bool| if is_inside { Cell(to) } else { OUTSIDE };
        let (up, down) = (step(at - stride, row > 0), step(at + stride, row + 1 < self.rows));
        [up, down, step(at - 1, col > 0), step(at + 1, col + 1 < self.cols)]
    }
}

/// A value for each cell.
pub type Grid<T> = Dense<Shape, T>;

impl<T: Clone> Grid<T> {
    /// A grid of `inside`, with `border` around it.
    #[track_caller]
    pub fn bordered(rows: usize, cols: usize, inside: T, border: T) -> Self {
        let mut grid = Self::filled(Shape::new(rows, cols), border);
        grid.fill(inside);
        grid
    }

    /// A grid from its rows. Panics if they differ in length.
    #[track_caller]
    pub fn from_rows(rows: &[impl AsRef<[T]>], border: T) -> Self {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        let mut grid = Self::filled(Shape::new(rows.len(), cols), border);
        for (row, cells) in rows.iter().enumerate() {
            grid.set_row(row, cells.as_ref());
        }
        grid
    }

    /// The rows, without the border.
    pub fn to_rows(&self) -> Vec<Vec<T>> {
        (0..self.space.rows).map(|row| self.row(row).to_vec()).collect()
    }

    /// Sets every cell inside the border.
    pub fn fill(&mut self, value: T) {
        for row in 0..self.space.rows {
            self.row_mut(row).fill(value.clone());
        }
    }

    /// The cell at a row and column. Panics outside the grid.
    #[track_caller]
    pub fn at(&self, row: usize, col: usize) -> Cell {
        self.space.at(row, col)
    }

    /// The row and column of a cell. Panics on the border.
    #[track_caller]
    pub fn row_col(&self, cell: Cell) -> (usize, usize) {
        self.space.locate(cell).expect("a cell of the border has no row and column")
    }

    /// Every cell inside the border, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let shape = self.space;
        (0..shape.rows).flat_map(move |row| (0..shape.cols).map(move |col| shape.at(row, col)))
    }

    /// One row, without the border. Panics outside the grid.
    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        &self.values[self.span_of(row)]
    }

    /// One row, to change.
    #[track_caller]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        let span = self.span_of(row);
        &mut self.values[span]
    }

    #[track_caller]
    fn span_of(&self, row: usize) -> Range<usize> {
        assert!(row < self.space.rows, "0-based row {} is outside the grid", row);
        let start = (row + 1) * (self.space.cols + 2) + 1;
        start..start + self.space.cols
    }

    #[track_caller]
    fn set_row(&mut self, row: usize, cells: &[T]) {
        let (cols, found) = (self.space.cols, cells.len());
        assert!(found == cols, "ragged row {}: expected {} cells, found {}", row + 1, cols, found);
        self.row_mut(row).clone_from_slice(cells);
    }
}

impl Grid<u8> {
    /// A grid of text, with `EDGE` around it.
    #[track_caller]
    pub fn parse(rows: &[impl AsRef<[u8]>]) -> Self {
        Self::from_rows(rows, EDGE)
    }

    /// Reads a grid of text, with `EDGE` around it. A row is one token, or one token a cell.
    /// Panics at a ragged row, and at a symbol that is not among `symbols`, unless they are empty.
    #[track_caller]
    pub fn read(rows: usize, cols: usize, symbols: &str, token: impl Fn() -> Vec<u8>) -> Self {
        let mut grid = Self::filled(Shape::new(rows, cols), EDGE);
        for row in 0..rows {
            let mut cells = token();
            if cells.len() == 1 {
                for _ in 1..cols {
                    cells.extend(token());
                }
            }
            grid.set_row(row, &cells);
            let is_allowed = holds_only(cells, symbols.as_bytes());
            assert!(is_allowed, "row {} has a symbol other than {}", row + 1, symbols);
        }
        grid
    }
}

/// Turns each symbol into the first, and sees whether anything else is left. Such passes take 16
/// cells at once, and are several times as fast as a test of each cell.
fn holds_only(mut cells: Vec<u8>, symbols: &[u8]) -> bool {
    let Some((&first, others)) = symbols.split_first() else { return true };
    for &other in others {
        for cell in &mut cells {
            *cell = if *cell == other { first } else { *cell };
        }
    }
    cells.iter().fold(true, |all, &cell| all & (cell == first))
}

/// Reads a grid of text with proconio: `read_grid!(rows, cols)`, or `read_grid!(rows, cols, "#.")`
/// to allow only those symbols. For numbers, `read_grid!(rows, cols, of u32)`; their border is 0.
#[macro_export]
macro_rules! read_grid {
    ($rows:expr, $cols:expr, of $kind:ty) => {{
        let (rows, cols): (usize, usize) = ($rows, $cols);
        let values = proconio::read_value!([[$kind; cols]; rows]);
        $crate::grid::Grid::<$kind>::from_rows(&values, Default::default())
    }};
    ($rows:expr, $cols:expr, $symbols:expr) => {
        $crate::grid::Grid::read($rows, $cols, $symbols, || proconio::read_value!(String).into())
    };
    ($rows:expr, $cols:expr) => {
        $crate::read_grid!($rows, $cols, "")
    };
}

// Other snippets do without the rest.

impl<T: Clone> Grid<T> {
    /// The value of every cell inside the border, row by row.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        (0..self.space.rows).flat_map(move |row| self.row(row))
    }
}
