//! Wraps a store so that any search can give the path itself.
//!
//! It logs each improvement with the state it came from. A parent's entry always stands before its
//! child's, so one pass backwards finds a whole path, and writing a log is cheaper than a table.
//!
//! - Known as: path reconstruction, parent pointers, restore the path.
//! - Needs: the goal's distance is final. `make judge` panics at a path that may still improve.
//! - Time: O(1) a push; O(states logged) for a path or a restart.
//! - Memory: two states for each improvement.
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

use super::store::{Erase, Mark, Store};
use std::fmt::{self, Debug};
use std::ops::{Index, IndexMut};

/// A store and the log of how it came to be.
pub struct Traced<T: Store> {
    /// The wrapped store.
    pub marks: T,
    /// Each improved state, with its parent. A source is its own parent.
    log: Vec<(T::State, T::State)>,
    parent: Option<T::State>,
    /// The states popped by a search that fixes a distance only then.
    #[cfg(not(feature = "submission"))]
    settled: Option<Vec<T::State>>,
}

impl<T: Store> Traced<T> {
    /// Starts with an empty log.
    pub fn new(marks: T) -> Self {
        Self {
            marks,
            log: Vec::new(),
            parent: None,
            #[cfg(not(feature = "submission"))]
            settled: None,
        }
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
        let is_marked = self.marks.get(&goal).is_reached() && !self.marks.is_border(&goal);
        let may_improve = !is_marked;
        #[cfg(not(feature = "submission"))]
        let may_improve =
            may_improve || self.settled.as_ref().is_some_and(|popped| !popped.contains(&goal));
        if self.parent.is_some() && may_improve {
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

    #[cfg(not(feature = "submission"))]
    fn is_blank(&self) -> bool {
        self.marks.is_blank()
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

    #[cfg(not(feature = "submission"))]
    fn relaxed(&mut self) {
        self.settled.get_or_insert_with(Vec::new);
    }

    fn popped(&mut self, state: Option<&T::State>) {
        self.parent = state.cloned();
        #[cfg(not(feature = "submission"))]
        if let Some(settled) = &mut self.settled {
            settled.extend(state.cloned());
        }
    }
}

impl<T: Store> Erase for Traced<T> {
    fn erase(&mut self, _pops: usize) {
        for (state, _) in self.log.drain(..) {
            *self.marks.slot(&state) = Mark::UNSEEN;
        }
        self.parent = None;
        #[cfg(not(feature = "submission"))]
        self.settled.take();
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

impl<T: Store + Debug> Debug for Traced<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.marks.fmt(formatter)
    }
}
