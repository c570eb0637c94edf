//! The sliding puzzle, up to 4 × 4, as a packed state. Tile 0 is the gap.
//!
//! A slide swaps two places and moves the gap one step, so it flips both the board's parity and
//! the colour of the gap's square. Their sum splits the boards into two halves, each connected.
//!
//! - Known as: 8-puzzle, 15-puzzle, sliding tiles.
//! - Needs: a side of 2, 3 or 4, and each tile once, or it panics.
//! - Time: O(1) a slide; O(tiles) for a Manhattan distance; O(tiles²) for the rest.
//! - Proven on: luogu-p1379, acwing-179, aoj-alds1-13-c.
//!
//! ```
//! use snippets::Puzzle;
//!
//! let (board, goal) = (Puzzle::<2>::new(&[1, 2, 0, 3]), Puzzle::new(&[1, 2, 3, 0]));
//! assert!(board.can_reach(goal) && board.slides().any(|next| next == goal));
//! assert_eq!(board.manhattan(goal), 1);
//! ```

use super::packed::Packed;
use super::permutation::is_odd;

/// The tiles of a `SIDE` × `SIDE` board, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Puzzle<const SIDE: usize>(pub Packed);

impl<const SIDE: usize> Puzzle<SIDE> {
    /// Panics unless each tile is there once.
    #[track_caller]
    pub fn new(tiles: &[usize]) -> Self {
        assert!((2..=4).contains(&SIDE), "the side must be 2, 3 or 4, not {}", SIDE);
        let count = SIDE * SIDE;
        let is_whole = tiles.len() == count && (0..count).all(|tile| tiles.contains(&tile));
        assert!(is_whole, "the board needs each tile from 0 to {} once", count - 1);
        Self(Packed::new(tiles))
    }

    /// The row and column of a tile.
    #[inline]
    #[track_caller]
    pub fn row_col(self, tile: usize) -> (usize, usize) {
        assert!(tile < SIDE * SIDE, "the board has no tile {}", tile);
        let at = self.0.find(tile);
        (at / SIDE, at % SIDE)
    }

    /// The board after the gap moves up, down, left or right (0 to 3), if there is room.
    #[inline]
    #[track_caller]
    pub fn slide(self, way: usize) -> Option<Self> {
        assert!(way < 4, "the way must be 0, 1, 2 or 3, not {}", way);
        let gap = self.0.find(0);
        let (row, col) = (gap / SIDE, gap % SIDE);
        let tile = match way {
            0 if row > 0 => gap - SIDE,
            1 if row < SIDE - 1 => gap + SIDE,
            2 if col > 0 => gap - 1,
            3 if col < SIDE - 1 => gap + 1,
            _ => return None,
        };
        Some(Self(self.0.swapped(gap, tile)))
    }

    /// The boards one slide away.
    pub fn slides(self) -> impl Iterator<Item = Self> {
        (0..4).filter_map(move |way| self.slide(way))
    }

    /// A path as text. `letters` are for the gap's moves up, down, left and right. Panics if two
    /// boards in a row are not one slide apart.
    #[track_caller]
    pub fn spell(path: &[Self], letters: &[u8; 4]) -> String {
        let mut text = String::new();
        for step in path.windows(2) {
            let way = (0..4).find(|&way| step[0].slide(way) == Some(step[1]));
            text.push(letters[way.expect("two boards of the path are not one slide apart")].into());
        }
        text
    }

    /// Whether any slides lead to `goal`.
    pub fn can_reach(self, goal: Self) -> bool {
        self.half() == goal.half()
    }

    /// Which of the two halves of all boards it is in.
    fn half(self) -> bool {
        let tiles: Vec<usize> = (0..SIDE * SIDE).map(|at| self.0.get(at)).collect();
        let (row, col) = self.row_col(0);
        let gap_is_on_black = (row + col) % 2 == 1;
        is_odd(&tiles) != gap_is_on_black
    }

    /// How far the tiles are from their places in `goal`. No solution is shorter.
    pub fn manhattan(self, goal: Self) -> u32 {
        let mut steps = 0;
        for tile in 1..SIDE * SIDE {
            let (row, col) = self.row_col(tile);
            let (home_row, home_col) = goal.row_col(tile);
            steps += row.abs_diff(home_row) + col.abs_diff(home_col);
        }
        steps as u32
    }

    /// `manhattan` to this goal, from a table. For a whole search it is the faster one.
    pub fn estimate(self) -> impl Fn(&Self) -> u32 {
        let mut steps_home = [[0; 16]; 16];
        for (tile, steps) in steps_home.iter_mut().enumerate().take(SIDE * SIDE).skip(1) {
            let (row, col) = self.row_col(tile);
            *steps = std::array::from_fn(|at| row.abs_diff(at / SIDE) + col.abs_diff(at % SIDE));
        }
        move |board| (0..SIDE * SIDE).map(|at| steps_home[board.0.get(at)][at] as u32).sum()
    }
}
