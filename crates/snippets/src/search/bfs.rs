//! Breadth-first search from one source or many, when every move costs 1.
//!
//! The queue holds one layer and part of the next, so a counter gives the distance, and a store of
//! one byte a state is enough. A distance is final when its state is pushed.
//!
//! - Known as: breadth-first search, multi-source BFS, unweighted shortest path.
//! - Needs: `restart` before a new search. Between pops, a push is a move and not a source.
//! - Time: O(states + moves).
//! - Proven on: luogu-p8628, acwing-173, acwing-1096, luogu-p4011, cses-1193.
//!
//! ```
//! use snippets::{Bfs, Dense};
//!
//! let mut bfs = Bfs::new(Dense::new(10));
//! bfs.push(1);
//! while let Some((here, _steps)) = bfs.pop() {
//!     bfs.push(here * 2 % 10);
//!     bfs.push_if(here + 3, here + 3 < 10);
//! }
//! assert_eq!(bfs.distance_to(8), Some(2));
//! ```

use super::guard::{turn_back, Guard};
use super::queue::Queue;
use super::store::{Erase, Store, Visit};
use std::fmt::{self, Debug};

/// A search in progress.
pub struct Bfs<T: Store> {
    /// What it has found so far.
    pub store: T,
    queue: Queue<T::State>,
    /// That of a state that is pushed now.
    next_distance: u32,
    left_in_layer: usize,
    guard: Guard,
}

impl<T: Store<Mark = u32>> Bfs<T> {
    /// A search that records every distance.
    pub fn new(store: T) -> Self {
        Self::on(store)
    }

    /// `None` if there is no way to the state. Panics if the search cannot know that yet.
    #[track_caller]
    pub fn distance_to(&self, state: T::State) -> Option<u32> {
        let distance = self.store.reached(state);
        self.guard.before_answer(distance.is_some());
        distance
    }
}

impl<T: Store<Mark = bool>> Bfs<T> {
    /// A faster search that records only `true`. States that start as `true` are walls.
    pub fn marking(store: T) -> Self {
        Self::on(store)
    }
}

impl<M: Visit, T: Store<Mark = M>> Bfs<T> {
    #[inline(always)]
    fn on(store: T) -> Self {
        let queue = Queue::new(128);
        Self { store, queue, next_distance: 0, left_in_layer: 0, guard: Guard::default() }
    }

    /// Offers a source, or a neighbour of the state last popped.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: T::State) {
        self.push_if(state, true);
    }

    /// Offers it if `allowed`. With `marking` on an array, that takes no branch.
    #[inline(always)]
    #[track_caller]
    pub fn push_if(&mut self, state: T::State, allowed: bool) {
        // A move that is not allowed goes on too where that is safe, and then changes nothing.
        if self.store.has_slot(&state) || allowed {
            #[cfg(not(feature = "submission"))]
            self.guard.before_push(&self.store, &state);
            let mark = self.store.slot(&state);
            let is_new = allowed & (*mark == M::UNSEEN);
            *mark = mark.visit(self.next_distance, allowed);
            self.store.pushed(&state, is_new);
            self.queue.offer(state, is_new);
        }
    }

    /// The nearest waiting state and its distance.
    ///
    /// After `None`, new sources may be pushed, and search what is still unseen.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(T::State, u32)> {
        while let Some(state) = self.queue.pop() {
            if self.left_in_layer == 0 {
                // This state opens a layer, and all that wait are the rest of it.
                self.left_in_layer = 1 + self.queue.len();
                self.next_distance += 1;
            }
            self.left_in_layer -= 1;
            if !turn_back(&mut self.store, &state) {
                self.guard.popped(&mut self.store, Some(&state));
                return Some((state, self.next_distance - 1));
            }
        }
        self.next_distance = 0;
        self.guard.popped(&mut self.store, None);
        None
    }
}

impl<M: Visit, T: Erase<Mark = M>> Bfs<T> {
    /// Forgets the search, ended or not. It takes O(size), or with `Traced` O(states seen).
    #[track_caller]
    pub fn restart(&mut self) {
        while self.pop().is_some() {}
        self.guard.erase(&mut self.store);
    }
}

impl<T: Store + Debug> Debug for Bfs<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.store.fmt(formatter)
    }
}
