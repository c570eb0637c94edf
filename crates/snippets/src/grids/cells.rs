//! Cells, and what grids of two and of three dimensions share: neighbours, and finding a value.
//!
//! A cell is an index into one flat array, and its neighbours are that index plus a constant. A
//! border lies around the grid, so no step needs a range check. No search enters the border.
//!
//! - Known as: neighbours of a cell.
//! - Needs: cells of this grid, or of one of the same shape. A cell does not know its grid.
//! - Time: O(1) for neighbours; O(size) to find a value.
//! - Proven on: every problem on a grid.
//!
//! ```
//! let maze = snippets::Grid::parse(&["S.", "#."]);
//! let open: Vec<_> = maze.open_around(maze.find(b'S'), b"#").collect();
//! assert_eq!(open, maze.find_all(b'.')[..1]);
//! ```

use super::dense::{Dense, Space};
use super::marks::{Mark, BORDER};
use std::fmt::Debug;
use std::hash::{Hash, Hasher};

/// A place in a grid or on its border.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub u32);

/// The cell of the border that every step off a grid leads to.
pub const OUTSIDE: Cell = Cell(1);

/// This is how a `Hashed` store, which knows no grid, learns of the border.
impl Hash for Cell {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        match *self {
            OUTSIDE => hasher.write(BORDER),
            Cell(at) => hasher.write_u32(at),
        }
    }
}

/// The shape of a grid.
pub trait Layout: Space<State = Cell> {
    /// An array of neighbours.
    type Around: IntoIterator<Item = Cell>;

    /// The neighbours of a cell. Those on the border are `OUTSIDE`, and so are all of its own.
    fn around(self, cell: Cell) -> Self::Around;
}

impl<S: Layout, T> Dense<S, T> {
    /// A store of the same shape, with every cell unseen.
    pub fn unseen<M: Mark>(&self) -> Dense<S, M> {
        Dense::new(self.space)
    }

    /// The neighbours: up, down, left and right, after the two other layers in three dimensions.
    /// A step off the grid gives a cell of the border, which is a dead end.
    #[inline(always)]
    pub fn around(&self, cell: Cell) -> S::Around {
        self.space.around(cell)
    }
}

impl<S: Layout, T: PartialEq> Dense<S, T> {
    /// The neighbours that are inside the border, and hold none of `walls`.
    pub fn open_around<'a>(&'a self, cell: Cell, walls: &'a [T]) -> impl Iterator<Item = Cell> + 'a
    where
        S::Around: 'a,
    {
        let is_open = move |&next: &Cell| next != OUTSIDE && !walls.contains(&self[next]);
        self.around(cell).into_iter().filter(is_open)
    }

    /// `true` for the cells that hold one of `walls`, and for `OUTSIDE`.
    pub(super) fn closed_by(&self, walls: &[T]) -> Dense<S, bool> {
        let mut closed = self.unseen();
        closed[OUTSIDE] = true;
        for wall in walls {
            for (is_closed, value) in closed.values.iter_mut().zip(&self.values) {
                *is_closed |= value == wall;
            }
        }
        closed
    }

    /// The first cell that holds `marker`. Panics if there is none.
    #[track_caller]
    pub fn find(&self, marker: T) -> Cell
    where
        T: Debug,
    {
        match self.holding(&marker).next() {
            Some(cell) => cell,
            None => panic!("the marker `{}` is missing from the grid", shown(&marker)),
        }
    }

    /// Every cell that holds `marker`, row by row.
    pub fn find_all(&self, marker: T) -> Vec<Cell> {
        self.holding(&marker).collect()
    }

    fn holding<'a>(&'a self, marker: &'a T) -> impl Iterator<Item = Cell> + 'a {
        let matches = self.values.iter().enumerate().filter(move |&(_, value)| value == marker);
        matches.map(|(at, _)| Cell(at as u32)).filter(move |&cell| !self.space.is_border(cell))
    }
}

/// As `{:?}` writes it, but a byte of text is its character.
fn shown<T: Debug>(value: &T) -> String {
    let text = format!("{:?}", value);
    match text.parse::<u8>() {
        Ok(byte) if std::any::type_name::<T>() == "u8" && byte > b' ' => char::from(byte).into(),
        _ => text,
    }
}
