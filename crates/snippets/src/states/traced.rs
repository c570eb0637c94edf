//! Wraps a store so that any search can give the path itself.
//!
//! It logs each improvement with the state it came from. A parent's entry always stands before its
//! child's, so one pass backwards finds a whole path, and writing a log is cheaper than a table.
//!
//! - Needs: the goal's distance is final. `make judge` panics at a path that may still improve.
//! - Time: O(1) a push; O(states logged) for a path, a reset or a restart.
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
//! assert_eq!((bfs.store[6], bfs.store.path_to(6)), (4, Some(vec![1, 2, 4, 8, 6])));
//! ```

use super::guard::CHECKS;
use super::store::{Erase, Mark, Store};
use std::ops::{Index, IndexMut};

/// A store and the log of how it came to be.
pub struct Traced<T: Store> {
    /// The wrapped store.
    pub marks: T,
    /// Each improved state, with its parent. A source is its own parent.
    log: Vec<(T::State, T::State)>,
    parent: Option<T::State>,
    /// With `CHECKS`, the states popped by a search that fixes a distance only then.
    settled: Option<Vec<T::State>>,
}

impl<T: Store> Traced<T> {
    /// Starts with an empty log.
    pub fn new(marks: T) -> Self {
        Self { marks, log: Vec::new(), parent: None, settled: None }
    }

    /// Forgets the states that the search touched. To search again, call its `restart` instead.
    pub fn reset(&mut self) {
        for (state, _) in self.log.drain(..) {
            *self.marks.slot(&state) = Mark::UNSEEN;
        }
        self.parent = None;
        self.settled = None;
    }
}

impl<T: Store> Traced<T>
where
    T::State: PartialEq,
{
    /// The states of a shortest path, from a source to `goal`, both included. It reads the whole
    /// log, so it is not for every state.
    #[track_caller]
    pub fn path_to(&self, goal: T::State) -> Option<Vec<T::State>> {
        let is_marked = self.marks.reached(goal.clone()).is_some();
        let is_waiting = || self.settled.as_ref().is_some_and(|popped| !popped.contains(&goal));
        let is_under_way = self.parent.is_some();
        if is_under_way && (!is_marked || is_waiting()) {
            panic!("that path may still improve: run the search to its end");
        }
        self.logged_path_to(goal).filter(|_| is_marked)
    }

    /// The path to the state last popped. It is empty before and after the search.
    pub fn path(&self) -> Vec<T::State> {
        self.parent.clone().and_then(|state| self.logged_path_to(state)).unwrap_or_default()
    }

    fn logged_path_to(&self, goal: T::State) -> Option<Vec<T::State>> {
        let mut path = vec![goal];
        for (state, parent) in self.log.iter().rev() {
            if Some(state) != path.last() {
                continue;
            }
            if parent == state {
                path.reverse();
                return Some(path);
            }
            path.push(parent.clone());
        }
        None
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

    fn reached(&self, state: T::State) -> Option<T::Mark> {
        self.marks.reached(state)
    }

    fn count_reached(&self) -> usize {
        self.marks.count_reached()
    }

    fn is_border(&self, state: &T::State) -> bool {
        self.marks.is_border(state)
    }

    fn has_slot(&self, state: &T::State) -> bool {
        self.marks.has_slot(state)
    }

    fn pushed(&mut self, state: &T::State, improved: bool) {
        if improved {
            let parent = self.parent.as_ref().unwrap_or(state);
            self.log.push((state.clone(), parent.clone()));
        }
    }

    fn relaxed(&mut self, state: &T::State) {
        self.pushed(state, true);
        if CHECKS {
            self.settled.get_or_insert_with(Vec::new);
        }
    }

    fn popped(&mut self, state: Option<&T::State>) {
        self.parent = state.cloned();
        if let Some(settled) = &mut self.settled {
            settled.extend(state.cloned());
        }
    }
}

impl<T: Store> Erase for Traced<T> {
    fn erase(&mut self, _pops: usize) {
        self.reset();
    }
}

impl<T: Store + Index<T::State>> Index<T::State> for Traced<T> {
    type Output = T::Output;
    #[track_caller]
    fn index(&self, state: T::State) -> &T::Output {
        &self.marks[state]
    }
}

impl<T: Store + IndexMut<T::State>> IndexMut<T::State> for Traced<T> {
    #[track_caller]
    fn index_mut(&mut self, state: T::State) -> &mut T::Output {
        &mut self.marks[state]
    }
}
