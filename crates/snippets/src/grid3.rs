//! A 3-D grid in one flat array, with a shell of sentinels.
//!
//! - Needs: fewer than 2³² cells.
//! - Time: O(1) a cell; O(size) to create or to search for a value.
//! - Proven on: acwing-1096.
//!
//! ```
//! use snippets::{Grid, Grid3};
//!
//! let tower = Grid3::stack(&[Grid::parse(&["S#"]), Grid::parse(&[".E"])], 0);
//! let below = tower.around(tower.find(b'S'))[1];
//! assert_eq!((tower[below], tower.position(below)), (b'.', (1, 0, 0)));
//! ```

use super::dense::{Dense, Space};
use super::grid::{Cell, Grid, Shape};
use super::store::Mark;

/// The size of a 3-D grid, and the space of its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape3 {
    /// Layers inside the shell.
    pub layers: usize,
    /// The shape of each.
    pub layer: Shape,
}

impl Space for Shape3 {
    type State = Cell;
    fn size(self) -> usize {
        (self.layers + 2) * self.layer.size()
    }
    fn number(self, cell: Cell) -> usize {
        cell.0 as usize
    }
}

/// A value for each cell.
pub type Grid3<T> = Dense<Shape3, T>;

impl<T: Clone> Grid3<T> {
    /// Stacks grids of one shape, which keep their borders, between two layers of `border`.
    #[track_caller]
    pub fn stack(layers: &[Grid<T>], border: T) -> Self {
        let layer = layers.first().expect("a 3-D grid needs a layer").space;
        assert!(layers.iter().all(|grid| grid.space == layer), "the layers differ in shape");
        let mut all = Self::filled(Shape3 { layers: layers.len(), layer }, border);
        for (place, grid) in all.values.chunks_mut(layer.size()).skip(1).zip(layers) {
            place.clone_from_slice(&grid.values);
        }
        all
    }

    /// A store of the same shape, with every cell unseen.
    pub fn unseen<M: Mark>(&self) -> Grid3<M> {
        Dense::new(self.space)
    }

    /// The cell at a layer, row and column. Panics outside the grid.
    #[track_caller]
    pub fn at(&self, layer: usize, row: usize, col: usize) -> Cell {
        let Shape3 { layers, layer: Shape { rows, cols } } = self.space;
        let inside = layer < layers && row < rows && col < cols;
        assert!(inside, "0-based {:?} is outside the grid", (layer, row, col));
        Cell((((layer + 1) * (rows + 2) + row + 1) * (cols + 2) + col + 1) as u32)
    }

    /// The layer, row and column of a cell inside the shell.
    pub fn position(&self, cell: Cell) -> (usize, usize, usize) {
        let (at, area, stride) =
            (cell.0 as usize, self.space.layer.size(), self.space.layer.cols + 2);
        (at / area - 1, at % area / stride - 1, at % stride - 1)
    }

    /// The six neighbours: the layers before and after, then up, down, left, right.
    pub fn around(&self, Cell(at): Cell) -> [Cell; 6] {
        let (area, stride) = (self.space.layer.size() as u32, self.space.layer.cols as u32 + 2);
        [at - area, at + area, at - stride, at + stride, at - 1, at + 1].map(Cell)
    }
}

impl Grid3<u8> {
    /// The first cell that holds `marker`. Panics if there is none.
    #[track_caller]
    pub fn find(&self, marker: u8) -> Cell {
        let at = self.values.iter().position(|&cell| cell == marker);
        assert!(at.is_some(), "the marker `{}` is missing from the grid", marker as char);
        Cell(at.unwrap_or(0) as u32)
    }
}
