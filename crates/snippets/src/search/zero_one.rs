//! 0-1 BFS: shortest paths when every move is free or costs 1.
//!
//! It keeps the two ends of the usual deque as two queues. A free move goes to the front one, and
//! its distance is final. A paid move goes to the back one, and is only a candidate: a free move may
//! still find that state first. When the front is used up, the distance rises by one, and the
//! candidates that are still unseen move there.
//!
//! - Known as: 0-1 BFS, deque BFS.
//! - Needs: `restart` before a new search. Between pops, a push is a move and not a source.
//! - Time: O(states + moves).
//! - Proven on: leetcode-1263, acwing-175, atcoder-abc176-d.
//!
//! ```
//! use snippets::{Dense, ZeroOne};
//!
//! let moves = [vec![(2, true), (1, false)], vec![(2, false)], vec![]];
//! let mut search = ZeroOne::new(Dense::new(3));
//! search.push(0, false);
//! while let Some((here, _cost)) = search.pop() {
//!     for &(next, paid) in &moves[here] {
//!         search.push(next, paid);
//!     }
//! }
//! assert_eq!(search.distance_to(2), Some(0));
//! ```

use super::guard::{turn_back, Guard};
use super::queue::Queue;
use super::store::{Erase, Store, Visit};
use std::fmt::{self, Debug};

/// A search in progress.
pub struct ZeroOne<T: Store> {
    /// What it has found so far.
    pub store: T,
    front: Queue<T::State>,
    back: Queue<T::State>,
    /// That of the states in front.
    distance: u32,
    guard: Guard,
}

impl<T: Store<Mark = u32>> ZeroOne<T> {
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

impl<T: Store<Mark = bool>> ZeroOne<T> {
    /// A faster search that records only `true`. States that start as `true` are walls.
    pub fn marking(store: T) -> Self {
        Self::on(store)
    }
}

impl<M: Visit, T: Store<Mark = M>> ZeroOne<T> {
    #[inline(always)]
    fn on(store: T) -> Self {
        let guard = Guard::default();
        Self { store, front: Queue::new(128), back: Queue::new(128), distance: 0, guard }
    }

    /// Offers a source, or a neighbour of the state last popped. The move costs 1 if `paid`.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: T::State, paid: bool) {
        #[cfg(not(feature = "submission"))]
        self.guard.before_push(&self.store, &state);
        let mark = self.store.slot(&state);
        let is_unseen = *mark == M::UNSEEN;
        *mark = mark.visit(self.distance, !paid);
        self.store.pushed(&state, is_unseen);
        self.front.offer(state.clone(), is_unseen & !paid);
        self.back.offer(state, is_unseen & paid);
    }

    /// Offers it if `allowed`.
    #[inline(always)]
    #[track_caller]
    pub fn push_if(&mut self, state: T::State, paid: bool, allowed: bool) {
        if allowed {
            self.push(state, paid);
        }
    }

    /// The nearest waiting state and its distance. Each state comes once.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(T::State, u32)> {
        while !self.front.is_empty() || self.advance() {
            let state = self.front.pop()?;
            if !turn_back(&mut self.store, &state) {
                self.guard.popped(&mut self.store, Some(&state));
                return Some((state, self.distance));
            }
        }
        self.distance = 0;
        self.guard.popped(&mut self.store, None);
        None
    }

    /// Goes on to the next distance, and tells whether any state has it.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        self.distance += 1;
        while let Some(state) = self.back.pop() {
            let mark = self.store.slot(&state);
            let is_unseen = *mark == M::UNSEEN;
            *mark = mark.visit(self.distance, true);
            self.front.offer(state, is_unseen);
        }
        !self.front.is_empty()
    }
}

impl<M: Visit, T: Erase<Mark = M>> ZeroOne<T> {
    /// Forgets the search, ended or not. It takes O(size), or with `Traced` O(states seen).
    #[track_caller]
    pub fn restart(&mut self) {
        while self.pop().is_some() {}
        self.guard.erase(&mut self.store);
    }
}

impl<T: Store + Debug> Debug for ZeroOne<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.store.fmt(formatter)
    }
}
