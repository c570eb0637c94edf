//! Dial's search: Dijkstra's for small costs, with a ring of buckets in place of a heap.
//!
//! Waiting distances span at most the largest cost, so one bucket for each sorts them for free.
//!
//! - Known as: Dial, bucket queue.
//! - Needs: no cost above the stated largest, and distances below `INF`; `restart` before a new
//!   search. A cost that the ring has no room for panics.
//! - Time: O(states + moves + the largest distance).
//! - Memory: 24 to 48 bytes for each unit of the largest cost.
//! - Proven on: random graphs, against Bellman-Ford.
//!
//! ```
//! use snippets::{Buckets, Dense};
//!
//! let mut search = Buckets::new(Dense::new(7), 5);
//! search.push(0, 0);
//! while let Some((here, _distance)) = search.pop() {
//!     search.push((here + 1) % 7, 2);
//!     search.push((here + 3) % 7, 5);
//! }
//! assert_eq!(search.distance_to(4), Some(7));
//! ```

use super::cost::Cost;
use super::guard::{relax, Guard};
use super::store::{Erase, Store, INF};
use std::fmt::{self, Debug};

impl Cost for u32 {
    const ZERO: u32 = 0;

    #[inline]
    fn plus(self, cost: u32) -> Option<u32> {
        Some(self.saturating_add(cost))
    }

    #[inline]
    fn fits(self) -> bool {
        self < INF
    }
}

/// A search in progress.
pub struct Buckets<T: Store> {
    /// What it has found so far.
    pub store: T,
    /// A power of two of buckets, so that a mask finds the one for a distance.
    ring: Vec<Vec<T::State>>,
    waiting: usize,
    distance: u32,
    guard: Guard,
}

impl<T: Store<Mark = u32>> Buckets<T> {
    /// A search with no source yet, whose moves cost at most `largest_cost`.
    pub fn new(store: T, largest_cost: u32) -> Self {
        let ring = vec![Vec::new(); (largest_cost as usize + 1).next_power_of_two()];
        Self { store, ring, waiting: 0, distance: 0, guard: Guard::default() }
    }

    #[inline]
    fn bucket(&mut self, distance: u32) -> &mut Vec<T::State> {
        let mask = self.ring.len() - 1;
        &mut self.ring[distance as usize & mask]
    }

    /// Offers a source, or a neighbour of the state last popped, at the cost of that move.
    #[inline]
    #[track_caller]
    pub fn push(&mut self, state: T::State, cost: u32) {
        assert!((cost as usize) < self.ring.len(), "the cost {} is above the stated largest", cost);
        #[cfg(not(feature = "submission"))]
        self.guard.before_push(&self.store, &state);
        if let Some(distance) = relax(&mut self.store, &state, self.distance, cost) {
            self.bucket(distance).push(state);
            self.waiting += 1;
        }
    }

    /// Offers it if `allowed`.
    #[inline]
    #[track_caller]
    pub fn push_if(&mut self, state: T::State, cost: u32, allowed: bool) {
        if allowed {
            self.push(state, cost);
        }
    }

    /// The nearest waiting state and its distance. Each state comes once.
    #[inline]
    pub fn pop(&mut self) -> Option<(T::State, u32)> {
        while self.waiting > 0 {
            let Some(state) = self.bucket(self.distance).pop() else {
                self.distance += 1;
                continue;
            };
            self.waiting -= 1;
            if self.store.get(&state) == self.distance {
                self.guard.popped(&mut self.store, Some(&state));
                return Some((state, self.distance));
            }
        }
        self.distance = 0;
        self.guard.popped(&mut self.store, None);
        None
    }

    /// `None` if there is no way to the state. Panics if its distance may still improve.
    #[track_caller]
    pub fn distance_to(&self, state: T::State) -> Option<u32> {
        let distance = self.store.reached(state);
        self.guard.before_answer(distance.is_some_and(|distance| distance <= self.distance));
        distance
    }
}

impl<T: Erase<Mark = u32>> Buckets<T> {
    /// Forgets the search, ended or not. It takes O(size), or with `Traced` O(states seen).
    #[track_caller]
    pub fn restart(&mut self) {
        while self.pop().is_some() {}
        self.guard.erase(&mut self.store);
    }
}

impl<T: Store + Debug> Debug for Buckets<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.store.fmt(formatter)
    }
}
