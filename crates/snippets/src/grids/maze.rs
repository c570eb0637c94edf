//! Distances or a path on a grid in one call, given the values that are walls.
//!
//! - Needs: cells inside the grid, or it panics. A source that is a wall reaches nothing, and a goal
//!   that is one has no path.
//! - Time: O(cells), in two dimensions or three.
//! - Proven on: acwing-173, cses-1193, acwing-1096.
//!
//! ```
//! let maze = snippets::Grid::parse(&["S#G", "..."]);
//! let (start, goal) = (maze.find(b'S'), maze.find(b'G'));
//! assert_eq!(maze.distances([start], b"#").distance_to(goal), Some(4));
//! assert_eq!(maze.spell(&maze.path([start], goal, b"#").unwrap(), b"UDLR"), "DRRU");
//! ```

use super::bfs::Bfs;
use super::cells::{Cell, Layout};
use super::dense::Dense;
use super::traced::Traced;
use super::walled::Walled;

impl<S: Layout, T: PartialEq> Dense<S, T> {
    /// The fewest steps from the nearest source to each cell, or `INF`.
    #[track_caller]
    pub fn distances(&self, sources: impl IntoIterator<Item = Cell>, walls: &[T]) -> Dense<S, u32> {
        let mut distances = self.unseen();
        let mut bfs = Bfs::marking(self.holds_any(walls));
        for source in sources {
            self.require_inside(source);
            bfs.push(source);
        }
        while let Some((here, steps)) = bfs.pop() {
            distances[here] = steps;
            for next in self.around(here) {
                bfs.push(next);
            }
        }
        distances
    }

    /// The cells of a shortest path from a source to `goal`, both included.
    #[track_caller]
    pub fn path(
        &self,
        sources: impl IntoIterator<Item = Cell>,
        goal: Cell,
        walls: &[T],
    ) -> Option<Vec<Cell>> {
        self.require_inside(goal);
        let mut bfs = Bfs::marking(Traced::new(self.holds_any(walls)));
        for source in sources {
            self.require_inside(source);
            bfs.push(source);
        }
        while let Some((here, _)) = bfs.pop() {
            if here == goal {
                return Some(bfs.store.path());
            }
            for next in self.around(here) {
                bfs.push(next);
            }
        }
        None
    }

    /// A store with these walls, for `flood_fill`, `layers` or a `marking` search.
    pub fn walls(&self, walls: &[T]) -> Walled<Dense<S, bool>> {
        Walled::new(self.holds_any(walls))
    }

    #[track_caller]
    fn require_inside(&self, cell: Cell) {
        assert!(!self.space.is_border(cell), "the cell is on the border, or of another grid");
    }

    fn holds_any(&self, wanted: &[T]) -> Dense<S, bool> {
        let mut found = self.unseen();
        for one in wanted {
            for (holds, value) in found.values.iter_mut().zip(&self.values) {
                *holds |= value == one;
            }
        }
        found
    }
}
