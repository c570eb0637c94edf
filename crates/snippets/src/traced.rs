//! Wraps a store so that any search can give the path itself.
//!
//! It logs each improvement with the state it came from. A parent's entry always stands before its
//! child's, so one pass backwards finds a whole path, and writing a log is cheaper than a table.
//!
//! - Needs: the goal's distance is final.
//! - Time: O(1) a push; O(states logged) for a path or a reset.
//! - Proven on: cses-1193, yosupo-shortest-path, acwing-179.
//!
//! ```
//! use snippets::{Bfs, Dense, Traced};
//!
//! let mut bfs = Bfs::new(Traced::new(Dense::new(10)));
//! bfs.push(1);
//! while let Some((here, _)) = bfs.pop() {
//!     bfs.push(here * 2 % 10);
//! }
//! assert_eq!(bfs.store.path_to(6), Some(vec![1, 2, 4, 8, 6]));
//! ```

use super::store::{Mark, Store};

/// A store and the log of how it came to be.
pub struct Traced<T: Store> {
    /// The wrapped store.
    pub marks: T,
    /// Each improved state, with its parent. A source is its own parent.
    log: Vec<(T::State, T::State)>,
    parent: Option<T::State>,
}

impl<T: Store> Traced<T> {
    /// Starts with an empty log.
    pub fn new(marks: T) -> Self {
        Self { marks, log: Vec::new(), parent: None }
    }

    /// The states of a shortest path, from a source to `goal`, both included.
    pub fn path_to(&self, mut goal: T::State) -> Option<Vec<T::State>>
    where
        T::State: PartialEq,
    {
        let mut path = Vec::new();
        for (state, parent) in self.log.iter().rev() {
            if *state == goal {
                path.push(goal);
                if parent == state {
                    path.reverse();
                    return Some(path);
                }
                goal = parent.clone();
            }
        }
        None
    }

    /// The path to the state last popped. It is empty before and after the search.
    pub fn path(&self) -> Vec<T::State>
    where
        T::State: PartialEq,
    {
        self.parent.clone().and_then(|state| self.path_to(state)).unwrap_or_default()
    }

    /// Forgets the search, at the cost of only the states that it touched.
    pub fn reset(&mut self) {
        for (state, _) in self.log.drain(..) {
            *self.marks.slot(&state) = Mark::UNSEEN;
        }
        self.parent = None;
    }
}

impl<T: Store> Store for Traced<T> {
    type State = T::State;
    type Mark = T::Mark;
    fn get(&self, state: &T::State) -> T::Mark {
        self.marks.get(state)
    }
    fn slot(&mut self, state: &T::State) -> &mut T::Mark {
        self.marks.slot(state)
    }
    fn pushed(&mut self, state: &T::State, improved: bool) {
        if improved {
            self.log.push((state.clone(), self.parent.as_ref().unwrap_or(state).clone()));
        }
    }
    fn popped(&mut self, state: Option<&T::State>) {
        self.parent = state.cloned();
    }
}
