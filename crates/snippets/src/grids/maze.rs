//! Distances or a path on a grid in one call, given the values that are walls.
//!
//! `maze.spell(&path, b"UDLR")`, from `moves`, gives the letters of a path.
//!
//! - Known as: grid BFS, labyrinth, shortest path on a grid.
//! - Needs: cells inside the grid, or it panics. A source that is a wall reaches nothing, and a goal
//!   that is one has no path.
//! - Time: O(cells), in two dimensions or three.
//! - Proven on: acwing-173, cses-1193, acwing-1096.
//!
//! ```
//! let maze = snippets::Grid::parse(&["S#G", "..."]);
//! let (start, goal) = (maze.find(b'S'), maze.at(0, 2));
//! assert_eq!(maze.distances([start], b"#").distance_to(goal), Some(4));
//! assert_eq!(maze.path([start], goal, b"#").unwrap()[1], maze.at(1, 0));
//! ```

use super::cells::{Cell, Layout, OUTSIDE};
use super::dense::Dense;
use super::queue::Queue;
use std::mem::replace;

impl<S: Layout, T: PartialEq> Dense<S, T> {
    /// The fewest steps from the nearest source to each cell, or `INF`.
    #[track_caller]
    pub fn distances(&self, sources: impl IntoIterator<Item = Cell>, walls: &[T]) -> Dense<S, u32> {
        let mut distances = self.unseen();
        let mut is_closed = self.closed_by(walls);
        let mut queue = Queue::new(128);
        for source in sources {
            self.require_inside(source);
            queue.offer((source, 0), !replace(&mut is_closed[source], true));
        }
        while let Some((here, steps)) = queue.pop() {
            distances[here] = steps;
            for next in self.around(here) {
                queue.offer((next, steps + 1), !replace(&mut is_closed[next], true));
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
        let mut came_from = Dense::filled(self.space, OUTSIDE);
        let mut is_closed = self.closed_by(walls);
        let mut queue = Queue::new(128);
        for source in sources {
            self.require_inside(source);
            queue.offer((source, OUTSIDE), !replace(&mut is_closed[source], true));
        }
        loop {
            let (here, before) = queue.pop()?;
            came_from[here] = before;
            if here == goal {
                break;
            }
            for next in self.around(here) {
                queue.offer((next, here), !replace(&mut is_closed[next], true));
            }
        }
        let back = |&cell: &Cell| Some(came_from[cell]).filter(|&before| before != OUTSIDE);
        let mut path: Vec<Cell> = std::iter::successors(Some(goal), back).collect();
        path.reverse();
        Some(path)
    }

    #[track_caller]
    fn require_inside(&self, cell: Cell) {
        assert!(!self.space.is_border(cell), "the cell is on the border, or of another grid");
    }
}
