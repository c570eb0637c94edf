//! The sliding puzzle, up to 4 × 4, as a packed state. Tile 0 is the gap.
//!
//! A slide swaps two places and moves the gap one step, so it flips both the board's parity and
//! the colour of the gap's square. Their sum splits the boards into two halves, each connected.
//!
//! - Needs: a side of 2, 3 or 4.
//! - Time: O(1) a slide.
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
        let count = SIDE * SIDE;
        let whole = tiles.len() == count && (0..count).all(|tile| tiles.contains(&tile));
        assert!(whole, "the board needs each tile from 0 to {} once", count - 1);
        Self(Packed::new(tiles))
    }

    /// The board after the gap moves up, down, left or right (0 to 3), if there is room.
    #[inline]
    pub fn slide(self, way: usize) -> Option<Self> {
        let gap = self.0.find(0);
        let (line, step) = if way < 2 { (gap / SIDE, SIDE) } else { (gap % SIDE, 1) };
        let (edge, to) = [(0, gap.wrapping_sub(step)), (SIDE - 1, gap + step)][way % 2];
        (line != edge).then(|| Self(self.0.swapped(gap, to)))
    }

    /// The boards one slide away.
    pub fn slides(self) -> impl Iterator<Item = Self> {
        (0..4).filter_map(move |way| self.slide(way))
    }

    /// A path as text. `letters` are for the gap's moves up, down, left and right.
    pub fn spell(path: &[Self], letters: &[u8; 4]) -> String {
        let way = |step: &[Self]| (0..4).find(|&way| step[0].slide(way) == Some(step[1]));
        path.windows(2).map(|step| letters[way(step).expect("not one slide")] as char).collect()
    }

    /// Whether any slides lead to `goal`.
    pub fn can_reach(self, goal: Self) -> bool {
        let half = |Self(board): Self| {
            let tiles: Vec<usize> = (0..SIDE * SIDE).map(|at| board.get(at)).collect();
            (is_odd(&tiles) as usize + board.find(0) / SIDE + board.find(0) % SIDE) % 2
        };
        half(self) == half(goal)
    }

    /// How far the tiles are from their places in `goal`. No solution is shorter.
    pub fn manhattan(self, goal: Self) -> u32 {
        let away = |tile| {
            let (at, home) = (self.0.find(tile), goal.0.find(tile));
            (at / SIDE).abs_diff(home / SIDE) + (at % SIDE).abs_diff(home % SIDE)
        };
        (1..SIDE * SIDE).map(away).sum::<usize>() as u32
    }
}
