//! 0-1 BFS: shortest paths when every move is free or costs 1.
//!
//! A free move goes to the front of a deque, and its distance is final. A paid move goes to the back,
//! and is only a candidate: a free move may still find that state first. When only candidates are
//! left, the distance rises by one, and those that are still unseen move to the front.
//!
//! - Needs: the sources are pushed, at no cost, before the first pop or after the last.
//! - Time: O(states + moves).
//! - Proven on: luogu-p4554, leetcode-1263, acwing-175, atcoder-abc176-d.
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
//! assert_eq!(search.store[2], 0);
//! ```

use super::deque::Deque;
use super::store::{Mark, Store, Visit};

/// A search in progress.
pub struct ZeroOne<T: Store> {
    /// What it has found so far.
    pub store: T,
    deque: Deque<T::State>,
    candidates: usize,
    distance: u32,
}

impl<T: Store<Mark = u32>> ZeroOne<T> {
    /// A search that records every distance.
    pub fn new(store: T) -> Self {
        Self { store, deque: Deque::new(128), candidates: 0, distance: 0 }
    }
}

impl<T: Store<Mark = bool>> ZeroOne<T> {
    /// A faster search that records only `true`. States that start as `true` are walls.
    pub fn marking(store: T) -> Self {
        Self { store, deque: Deque::new(128), candidates: 0, distance: 0 }
    }
}

impl<T: Store> ZeroOne<T>
where
    T::Mark: Visit,
{
    /// Offers a source, or a neighbour of the state last popped. The move costs 1 if `paid`.
    #[inline(always)]
    pub fn push(&mut self, state: T::State, paid: bool) {
        self.push_if(state, paid, true);
    }

    /// Offers it if `allowed`, without a branch. The store must have room for it either way.
    #[inline(always)]
    pub fn push_if(&mut self, state: T::State, paid: bool, allowed: bool) {
        let mark = self.store.slot(&state);
        let fresh = allowed & (*mark == Mark::UNSEEN);
        *mark = mark.visit(self.distance, fresh & !paid);
        self.store.pushed(&state, fresh);
        self.deque.offer(state, fresh & !paid, fresh & paid);
        self.candidates += (fresh & paid) as usize;
    }

    /// The nearest waiting state and its distance. Each state comes once.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(T::State, u32)> {
        if self.deque.len() == self.candidates {
            self.distance += 1;
            for _ in 0..std::mem::take(&mut self.candidates) {
                let state = self.deque.pop_back()?;
                let mark = self.store.slot(&state);
                let fresh = *mark == Mark::UNSEEN;
                *mark = mark.visit(self.distance, fresh);
                self.deque.offer(state, fresh, false);
            }
            self.distance *= (self.deque.len() > 0) as u32;
        }
        let state = self.deque.pop_front();
        self.store.popped(state.as_ref());
        Some((state?, self.distance))
    }
}
