//! A picture of a search, for debugging: a grid with its distances and a path.
//!
//! - Known as: visualise, draw a grid, heat map.
//! - Needs: a grid of text, and distances of the same shape, or it panics.
//! - Time: O(cells). The bundler leaves it out of a submission that does not use it.
//! - Proven on: the pictures of the search guide.
//!
//! ```
//! use snippets::{Grid, Picture};
//!
//! let maze = Grid::parse(&["S.#"]);
//! let mut distances = maze.unseen::<u32>();
//! distances[maze.at(0, 1)] = 1;
//! let picture = Picture::new(&maze).distances(&distances).path(&[maze.at(0, 1)]);
//! assert_eq!(picture.text(false), " S*1 #\n");
//! picture.show();
//! ```

use super::grid::{Cell, Grid};
use super::store::{Mark, Store};
use std::io::{self, IsTerminal};

/// What to draw.
pub struct Picture<'a> {
    grid: &'a Grid<u8>,
    distances: Grid<Option<u64>>,
    path: Vec<Cell>,
}

impl<'a> Picture<'a> {
    /// The bare grid.
    pub fn new(grid: &'a Grid<u8>) -> Self {
        Self { grid, distances: Grid::filled(grid.space, None), path: Vec::new() }
    }

    /// Numbers and shades the cells that a search reached.
    #[track_caller]
    pub fn distances<M: Mark + Into<u64>>(
        mut self,
        store: &impl Store<State = Cell, Mark = M>,
    ) -> Self {
        for cell in self.grid.cells() {
            assert!(!store.is_border(&cell), "the distances are of another shape than the grid");
            let mark = store.get(&cell);
            self.distances[cell] = (mark != M::UNSEEN).then(|| mark.into());
        }
        self
    }

    /// Highlights a path.
    pub fn path(self, path: &[Cell]) -> Self {
        Self { path: path.to_vec(), ..self }
    }

    /// Prints to stderr, in colour on a terminal unless `NO_COLOR` is set.
    pub fn show(&self) {
        let plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        eprint!("{}", self.text(io::stderr().is_terminal() && !plain));
    }

    /// Writes an SVG file.
    pub fn save(&self, file: impl AsRef<std::path::Path>) -> io::Result<()> {
        std::fs::write(file, self.svg())
    }

    /// The picture for a terminal. A star marks the path.
    pub fn text(&self, colour: bool) -> String {
        let (farthest, mut text) = (self.farthest(), String::new());
        let mut on_path = self.grid.unseen::<bool>();
        self.path.iter().for_each(|&cell| on_path[cell] = true);
        for cell in self.grid.cells() {
            let star = if on_path[cell] { '*' } else { ' ' };
            let label = format!("{}{:>2$}", star, self.label(cell), farthest.to_string().len());
            let [r, g, b] =
                if on_path[cell] { [255, 130, 110] } else { self.shade(cell, farthest) };
            text +=
                &if colour { format!("\x1b[30;48;2;{r};{g};{b}m{label}\x1b[0m") } else { label };
            text.extend((self.grid.row_col(cell).1 + 1 == self.grid.space.cols).then_some('\n'));
        }
        text
    }

    /// The picture as an SVG document.
    pub fn svg(&self) -> String {
        let farthest = self.farthest();
        let side = 28.max(8 * farthest.to_string().len() + 4);
        let (height, width) = (self.grid.space.rows * side, self.grid.space.cols * side);
        let (mut squares, mut labels, mut points) = (String::new(), String::new(), String::new());
        for cell in self.grid.cells() {
            let ((row, col), [r, g, b]) = (self.grid.row_col(cell), self.shade(cell, farthest));
            let (x, y, size) = (col * side, row * side, side - 1);
            squares += &format!("<path d='M{x} {y}h{size}v{size}H{x}' fill='rgb({r},{g},{b})'/>\n");
            let label = self.label(cell).replace('&', "&amp;").replace('<', "&lt;");
            labels +=
                &format!("<text x='{}' y='{}'>{label}</text>\n", x + side / 2, y + side / 2 + 4);
        }
        for (row, col) in self.path.iter().map(|&cell| self.grid.row_col(cell)) {
            points += &format!("{},{} ", col * side + side / 2, row * side + side / 2);
        }
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
             font-family='sans-serif' font-size='12' text-anchor='middle'>\n{squares}\
             <polyline points='{points}' fill='none' stroke='#ff826e' stroke-width='16' \
             stroke-linecap='round' stroke-linejoin='round'/>\n{labels}</svg>\n"
        )
    }

    fn farthest(&self) -> u64 {
        self.distances.values.iter().flatten().copied().max().unwrap_or(0)
    }

    fn label(&self, cell: Cell) -> String {
        let symbol = Some(self.grid[cell]).filter(u8::is_ascii_graphic).unwrap_or(b' ') as char;
        self.distances[cell].map_or(symbol.to_string(), |distance| distance.to_string())
    }

    /// From yellow when near to blue when far. Unreached cells are grey, and `#` is darker.
    fn shade(&self, cell: Cell, farthest: u64) -> [u8; 3] {
        match self.distances[cell].map(|distance| distance as f64 / farthest.max(1) as f64) {
            Some(far) => {
                [255.0 - 145.0 * far, 240.0 - 60.0 * far, 160.0 + 95.0 * far].map(|c| c as u8)
            }
            None => [if self.grid[cell] == b'#' { 120 } else { 235 }; 3],
        }
    }
}
