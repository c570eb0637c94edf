//! The search that a `Bitboard` starts: a front that moves through tiles of 64 cells.
//!
//! A layer is a list of tiles, each with the bits of its cells. A step shifts those bits each way:
//! most stay in their tile, and those on its rim spill into the next. A flood repeats the shifts
//! until nothing changes.
//!
//! - Known as: wavefront.
//! - Needs: a goal inside the grid, or it panics.
//! - Time: O(1) for each tile that a layer touches, so at worst O(cells).
//! - Proven on: luogu-p4554-bits, luogu-p1746-bits.
//!
//! ```
//! use snippets::{Bitboard, Grid};
//!
//! let bands = Grid::parse(&["aab", "abb"]);
//! let regions = Bitboard::regions_of(&bands, b"ab");
//! let sizes: Vec<_> = regions.search([bands.at(0, 0)]).layers().map(|layer| layer.len()).collect();
//! assert_eq!(sizes, [3, 3]);
//! ```

use super::bitboard::Bitboard;
use super::grid::Cell;
use super::tiles::Tiles;

/// A search that has its sources.
pub struct Wave<'a> {
    board: &'a Bitboard,
    regions: &'a [Tiles],
    front: Front,
    /// The cells at the distance that it has come to, as tiles and their bits.
    layer: Vec<(usize, u64)>,
}

impl<'a> Wave<'a> {
    #[track_caller]
    pub(super) fn new(board: &'a Bitboard, sources: impl IntoIterator<Item = Cell>) -> Self {
        let mut front = Front::new(&board.open);
        for source in sources {
            let (tile, bit) = board.open.place_of(source);
            front.enter(tile, bit);
        }
        Self { board, regions: &board.regions, front, layer: Vec::new() }
    }

    /// `None` if there is no way to the goal.
    #[track_caller]
    pub fn distance_to(mut self, goal: Cell) -> Option<u32> {
        if !self.board.open.contains(goal) {
            return None;
        }
        let (goal_tile, goal_bit) = self.board.open.place_of(goal);
        let mut distance = 0;
        while self.next_layer() {
            if self.front.tiles[goal_tile].unseen & goal_bit == 0 {
                return Some(distance);
            }
            if self.regions.is_empty() && self.layer.len() == 1 && self.layer[0].0 != goal_tile {
                distance += self.cross_lone_tile();
            }
            distance += 1;
        }
        None
    }

    /// The cells at distance 0, then those at 1, and so on while there are any.
    pub fn layers(mut self) -> impl Iterator<Item = Vec<Cell>> + 'a {
        let open = &self.board.open;
        let cells_of = move |&(tile, bits): &(usize, u64)| open.cells_at(tile, bits);
        std::iter::from_fn(move || {
            let has_layer = self.next_layer();
            has_layer.then(|| self.layer.iter().flat_map(cells_of).collect())
        })
    }

    /// Every cell that the sources reach.
    pub fn reached(mut self) -> Tiles {
        // With all open cells as one region, the first layer is everything.
        self.regions = std::slice::from_ref(&self.board.open);
        self.next_layer();
        let mut reached = self.board.open.clone();
        for (bits, tile) in reached.bits.iter_mut().zip(&self.front.tiles) {
            *bits &= !tile.unseen;
        }
        reached
    }

    /// Steps from the layer to the next, and tells whether there is one.
    fn next_layer(&mut self) -> bool {
        let Self { board, regions, front, layer } = self;
        front.step_from(board, layer);
        layer.clear();
        while let Some((tile, mut bits)) = front.take() {
            for region in regions.iter() {
                bits |= front.flood(board, region, tile, bits);
            }
            layer.push((tile, bits));
        }
        !layer.is_empty()
    }

    /// Takes all the steps in which a layer of one tile stays inside it, and counts them. They need
    /// no list, and that is most of the time on one long road.
    #[inline(always)]
    fn cross_lone_tile(&mut self) -> u32 {
        let (tile, mut bits) = self.layer[0];
        let tiles = &mut self.front.tiles;
        let mut unseen = tiles[tile].unseen;
        let mut steps = 0;
        loop {
            let mut spilt = 0;
            self.board.spill(tile, bits, |next, cells| spilt |= cells & tiles[next].unseen);
            let new = self.board.grown(bits) & unseen;
            if spilt != 0 || new == 0 {
                break;
            }
            unseen ^= new;
            bits = new;
            steps += 1;
        }
        tiles[tile].unseen = unseen;
        self.layer[0] = (tile, bits);
        steps
    }
}

#[derive(Clone, Copy)]
struct Tile {
    unseen: u64,
    /// The cells that were entered, and are in no layer yet.
    arrived: u64,
}

/// How far a search has come in each tile.
struct Front {
    tiles: Vec<Tile>,
    /// A stack of the tiles where cells have arrived. None is there twice, so it never grows.
    waiting: Vec<usize>,
    height: usize,
}

impl Front {
    fn new(open: &Tiles) -> Self {
        let tiles = open.bits.iter().map(|&unseen| Tile { unseen, arrived: 0 }).collect();
        Self { tiles, waiting: vec![0; open.bits.len()], height: 0 }
    }

    /// Takes one step from each cell of a layer.
    fn step_from(&mut self, board: &Bitboard, layer: &[(usize, u64)]) {
        for &(tile, bits) in layer {
            self.enter(tile, board.grown(bits));
            board.spill(tile, bits, |next, cells| self.enter(next, cells));
        }
    }

    /// Those of the cells that are unseen arrive. As in `Queue::offer`, that takes no branch.
    #[inline(always)]
    fn enter(&mut self, tile: usize, cells: u64) {
        let Tile { unseen, arrived } = &mut self.tiles[tile];
        let new = cells & *unseen;
        self.waiting[self.height] = tile;
        self.height += usize::from((new != 0) & (*arrived == 0));
        *unseen ^= new;
        *arrived |= new;
    }

    /// A tile, and the cells that have arrived there.
    #[inline(always)]
    fn take(&mut self) -> Option<(usize, u64)> {
        self.height = self.height.checked_sub(1)?;
        let tile = self.waiting[self.height];
        Some((tile, std::mem::take(&mut self.tiles[tile].arrived)))
    }

    /// What some cells reach within their region and tile. What they reach beyond the tile arrives.
    #[inline(always)]
    fn flood(&mut self, board: &Bitboard, region: &Tiles, tile: usize, cells: u64) -> u64 {
        let mut wet = cells & region.bits[tile];
        if wet == 0 {
            return 0;
        }
        let floodable = wet | (self.tiles[tile].unseen & region.bits[tile]);
        let spread = |wet: u64| board.grown(wet) & floodable;
        // The processor often mispredicts where this loop ends, so each round takes three steps.
        loop {
            let before = spread(spread(wet));
            wet = spread(before);
            if wet == before {
                break;
            }
        }
        self.tiles[tile].unseen &= !wet;
        board.spill(tile, wet, |next, cells| self.enter(next, cells & region.bits[next]));
        wet
    }
}
