//! Wraps a store of `bool`, so that its walls are told from the states that a search has seen.
//!
//! Both are `true`, which lets a search refuse both with one test. A copy from before the search
//! says which is which, for `has_reached` and for `restart`.
//!
//! - Known as: obstacles, blocked states.
//! - Needs: a store in which the walls are `true`, and nothing else is. `grid.walls` makes one.
//! - Time: O(size) to create or to restart.
//! - Memory: two copies of the store.
//! - Proven on: kattis-coast, atcoder-abc176-d.
//!
//! ```
//! use snippets::{flood_fill, Dense, Walled};
//!
//! let mut walls = Dense::new(4);
//! walls[2] = true;
//! let (marks, _count) = flood_fill(Walled::new(walls), [0], |&n| [(n + 1) % 4]);
//! assert_eq!((marks.has_reached(1), marks.has_reached(2)), (true, false));
//! ```

use super::cells::Layout;
use super::dense::Dense;
use super::store::{Erase, Store};

/// A store, and its walls.
#[derive(Clone, Debug)]
pub struct Walled<T> {
    marks: T,
    walls: T,
}

impl<T: Store<Mark = bool> + Clone> Walled<T> {
    /// Takes each state that is `true` for a wall.
    pub fn new(walls: T) -> Self {
        Self { marks: walls.clone(), walls }
    }

    /// Whether a search reached the state, which it never does with a wall.
    #[track_caller]
    pub fn has_reached(&self, state: T::State) -> bool {
        self.marks.get(&state) && !self.walls.get(&state) && !self.is_border(&state)
    }
}

impl<S: Layout, T: PartialEq> Dense<S, T> {
    /// A store with these walls, for `flood_fill`, `layers` or a `marking` search.
    pub fn walls(&self, walls: &[T]) -> Walled<Dense<S, bool>> {
        Walled::new(self.closed_by(walls))
    }
}

impl<T: Store<Mark = bool>> Store for Walled<T> {
    type State = T::State;
    type Mark = bool;

    fn get(&self, state: &T::State) -> bool {
        self.marks.get(state)
    }

    fn slot(&mut self, state: &T::State) -> &mut bool {
        self.marks.slot(state)
    }

    fn is_border(&self, state: &T::State) -> bool {
        self.marks.is_border(state)
    }

    fn has_slot(&self, state: &T::State) -> bool {
        self.marks.has_slot(state)
    }
}

impl<T: Store<Mark = bool> + Clone> Erase for Walled<T> {
    fn erase(&mut self, _pops: usize) {
        self.marks = self.walls.clone();
    }
}
