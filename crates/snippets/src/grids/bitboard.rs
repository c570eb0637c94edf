//! BFS, flood fill and 0-1 BFS over regions, on a grid and 64 cells at a time.
//!
//! A layer is a list of tiles, each with the bits of its cells. A step shifts those bits each way:
//! most stay in their tile, and those on its rim spill into the next. A flood repeats the shifts
//! until nothing changes.
//!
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
//! assert_eq!(board.search([start]).reached().len(), 5);
//! assert_eq!(board.with_diagonals().search([start]).layers().nth(2).unwrap().len(), 2);
//! ```

use super::grid::{Cell, Grid};
use super::queue::Queue;
use super::tiles::Tiles;

const FIRST_COL: u64 = 0x0101_0101_0101_0101;
const LAST_COL: u64 = FIRST_COL << 7;

/// The cells that a search may enter, and how it moves.
pub struct Bitboard {
    open: Tiles,
    /// A step between two cells of one region is free, and any other costs 1.
    regions: Vec<Tiles>,
    has_diagonals: bool,
}

impl Bitboard {
    /// For BFS: every step costs 1, and the cells that hold one of `walls` are never entered.
    pub fn avoiding<T: Clone + PartialEq>(grid: &Grid<T>, walls: &[T]) -> Self {
        let mut open = Tiles::of(grid, |_| true);
        for wall in walls {
            open.remove_all(&Tiles::of(grid, |value| value == wall));
        }
        Self { open, regions: Vec::new(), has_diagonals: false }
    }

    /// For 0-1 BFS: a step costs 1 if the value changes, and is otherwise free. A cell that holds
    /// none of `kinds` is a wall. Each kind adds to the time.
    pub fn regions_of<T: Clone + PartialEq>(grid: &Grid<T>, kinds: &[T]) -> Self {
        let region_of = |kind: &T| Tiles::of(grid, |value| value == kind);
        let regions: Vec<Tiles> = kinds.iter().map(region_of).collect();
        let mut open = Tiles::empty(grid.space);
        for region in &regions {
            open.add_all(region);
        }
        Self { open, regions, has_diagonals: false }
    }

    /// The same with eight neighbours to a cell.
    pub fn with_diagonals(self) -> Self {
        Self { has_diagonals: true, ..self }
    }

    /// A search from these cells, which answers one question. It takes O(cells / 64) to start.
    #[track_caller]
    pub fn search(&self, sources: impl IntoIterator<Item = Cell>) -> Wave<'_> {
        let mut wave = Wave {
            board: self,
            regions: &self.regions,
            unseen: self.open.clone(),
            arrived: vec![0; self.open.bits.len()],
            waiting: Queue::new(128),
            layer: Vec::new(),
        };
        for source in sources {
            let (tile, bit) = self.open.place_of(source);
            wave.enter(tile, bit);
        }
        wave
    }

    /// The cells of a tile that are at most a step from these.
    #[inline(always)]
    fn grown(&self, bits: u64) -> u64 {
        let wide = widened(bits);
        let rising = if self.has_diagonals { wide } else { bits };
        wide | (rising << 8) | (rising >> 8)
    }

    /// Gives `visit` each other tile that is a step from these cells, with the cells reached there.
    #[inline(always)]
    fn spill(&self, tile: usize, bits: u64, mut visit: impl FnMut(usize, u64)) {
        let stride = self.open.stride;
        let (left, right) = ((bits & FIRST_COL) << 7, (bits & LAST_COL) >> 7);
        if self.has_diagonals {
            for (beside, wide) in [(tile - 1, left), (tile, widened(bits)), (tile + 1, right)] {
                visit(beside - stride, wide << 56);
                visit(beside + stride, wide >> 56);
            }
            visit(tile - 1, left | (left << 8) | (left >> 8));
            visit(tile + 1, right | (right << 8) | (right >> 8));
        } else {
            visit(tile - stride, bits << 56);
            visit(tile + stride, bits >> 56);
            visit(tile - 1, left);
            visit(tile + 1, right);
        }
    }
}

/// The cells of a tile, and those to their left and right.
#[inline(always)]
fn widened(bits: u64) -> u64 {
    bits | ((bits & !FIRST_COL) >> 1) | ((bits & !LAST_COL) << 1)
}

/// A search that has its sources.
pub struct Wave<'a> {
    board: &'a Bitboard,
    regions: &'a [Tiles],
    unseen: Tiles,
    /// For each tile, the cells that were entered and are in no layer yet.
    arrived: Vec<u64>,
    /// The tiles that have such cells.
    waiting: Queue<usize>,
    layer: Vec<(usize, u64)>,
}

impl<'a> Wave<'a> {
    /// `None` if there is no way to the goal.
    #[track_caller]
    pub fn distance_to(mut self, goal: Cell) -> Option<u32> {
        let (tile, bit) = self.unseen.place_of(goal);
        let goal_bit = bit & self.board.open.bits[tile];
        let mut distance = 0;
        while goal_bit != 0 && self.next_layer() {
            if self.unseen.bits[tile] & goal_bit == 0 {
                return Some(distance);
            }
            distance += 1;
        }
        None
    }

    /// The cells at distance 0, then those at 1, and so on while there are any.
    pub fn layers(mut self) -> impl Iterator<Item = Vec<Cell>> + 'a {
        std::iter::from_fn(move || {
            let has_layer = self.next_layer();
            let cells_of = |&(tile, bits): &(usize, u64)| self.unseen.cells_at(tile, bits);
            has_layer.then(|| self.layer.iter().flat_map(cells_of).collect())
        })
    }

    /// Every cell that the sources reach.
    pub fn reached(mut self) -> Tiles {
        // With all open cells as one region, the first layer is everything.
        self.regions = std::slice::from_ref(&self.board.open);
        self.next_layer();
        let mut reached = self.board.open.clone();
        reached.remove_all(&self.unseen);
        reached
    }

    /// Steps from the layer to the next, and tells whether there is one.
    #[inline(always)]
    fn next_layer(&mut self) -> bool {
        let board = self.board;
        while let Some((tile, bits)) = self.layer.pop() {
            self.enter(tile, board.grown(bits));
            board.spill(tile, bits, |next, cells| self.enter(next, cells));
        }
        while let Some(tile) = self.waiting.pop() {
            let mut bits = std::mem::take(&mut self.arrived[tile]);
            for region in self.regions {
                bits |= self.flood(region, tile, bits);
            }
            self.layer.push((tile, bits));
        }
        !self.layer.is_empty()
    }

    /// Lets those of the cells that are unseen wait for their layer.
    #[inline(always)]
    fn enter(&mut self, tile: usize, cells: u64) {
        let new = cells & self.unseen.bits[tile];
        self.unseen.bits[tile] ^= new;
        self.waiting.offer(tile, new != 0 && self.arrived[tile] == 0);
        self.arrived[tile] |= new;
    }

    /// What some cells reach for free within their tile. What they reach beyond it waits its turn.
    #[inline(always)]
    fn flood(&mut self, region: &Tiles, tile: usize, cells: u64) -> u64 {
        let mut wet = cells & region.bits[tile];
        if wet == 0 {
            return 0;
        }
        let floodable = wet | (self.unseen.bits[tile] & region.bits[tile]);
        loop {
            let wetter = self.board.grown(wet) & floodable;
            if wetter == wet {
                break;
            }
            wet = wetter;
        }
        self.unseen.bits[tile] &= !wet;
        let board = self.board;
        board.spill(tile, wet, |next, cells| self.enter(next, cells & region.bits[next]));
        wet
    }
}
