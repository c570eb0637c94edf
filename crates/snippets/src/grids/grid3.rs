//! A 3-D grid in one flat array, with a border around it.
//!
//! `cells` has `around`, `find` and `unseen`, and `maze` has searches in one call.
//!
//! - Known as: 3D grid, voxels.
//! - Needs: fewer than 2³² cells, and layers of one shape, or it panics.
//! - Time: O(1) a cell; O(size) to create.
//! - Proven on: acwing-1096.
//!
//! ```
//! use snippets::{Grid, Grid3};
//!
//! let tower = Grid3::stack(&[Grid::parse(&["S#"]), Grid::parse(&[".E"])], 0);
//! let below = tower.around(tower.find(b'S'))[1];
//! assert_eq!((tower[below], tower.layer_row_col(below)), (b'.', (1, 0, 0)));
//! ```

use super::cells::{Cell, Layout, OUTSIDE};
use super::dense::{Dense, Space};
use super::grid::{Grid, Shape};

/// The size of a 3-D grid, and the space of its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape3 {
    /// Layers inside the border.
    pub layers: usize,
    /// The shape of each.
    pub layer: Shape,
}

impl Shape3 {
    /// How far apart two layers are.
    #[inline]
    fn area(self) -> u32 {
        self.layer.size() as u32
    }

    /// The layer, row and column of a cell, or `None` on the border.
    #[inline]
    fn locate(self, Cell(at): Cell) -> Option<(usize, usize, usize)> {
        let layer = ((at / self.area()) as usize).checked_sub(1)?;
        let (row, col) = self.layer.locate(Cell(at % self.area()))?;
        (layer < self.layers).then_some((layer, row, col))
    }
}

impl Space for Shape3 {
    type State = Cell;

    #[inline]
    fn size(self) -> usize {
        (self.layers + 2) * self.layer.size()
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

impl Layout for Shape3 {
    type Around = [Cell; 6];

    #[inline(always)]
    fn around(self, cell: Cell) -> [Cell; 6] {
        let Some((layer, row, col)) = self.locate(cell) else { return [OUTSIDE; 6] };
        let (at, area, stride) = (cell.0, self.area(), self.layer.stride());
        let all = [at - area, at + area, at - stride, at + stride, at - 1, at + 1];
        let Shape3 { layers, layer: Shape { rows, cols } } = self;
        let is_inside =
            [layer > 0, layer + 1 < layers, row > 0, row + 1 < rows, col > 0, col + 1 < cols];
        std::array::from_fn(|way| if is_inside[way] { Cell(all[way]) } else { OUTSIDE })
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
        let shape = Shape3 { layers: layers.len(), layer };
        assert!(shape.size() <= u32::MAX as usize, "the grid has too many cells");
        let mut all = Self::filled(shape, border);
        for (place, grid) in all.values.chunks_mut(layer.size()).skip(1).zip(layers) {
            place.clone_from_slice(&grid.values);
        }
        all
    }

    /// The cell at a layer, row and column. Panics outside the grid.
    #[track_caller]
    pub fn at(&self, layer: usize, row: usize, col: usize) -> Cell {
        let Shape3 { layers, layer: Shape { rows, cols } } = self.space;
        let is_inside = layer < layers && row < rows && col < cols;
        assert!(is_inside, "0-based {:?} is outside the grid", (layer, row, col));
        Cell((layer as u32 + 1) * self.space.area() + self.space.layer.at(row, col).0)
    }

    /// The value of every cell inside the border, layer by layer and row by row.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        let all = (0..).map(Cell).zip(&self.values);
        all.filter(move |&(cell, _)| !self.space.is_border(cell)).map(|(_, value)| value)
    }

    /// The layer, row and column of a cell. Panics on the border.
    #[track_caller]
    pub fn layer_row_col(&self, cell: Cell) -> (usize, usize, usize) {
        self.space.locate(cell).expect("a cell of the border has no layer, row and column")
    }
}
