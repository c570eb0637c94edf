//! Dial's search: Dijkstra's for small costs, with a ring of buckets in place of a heap.
//!
//! Waiting distances span at most the largest cost, so one bucket for each sorts them for free.
//!
//! - Needs: no cost above the stated largest; distances below `INF`.
//! - Time: O(states + moves + the largest distance).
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
//! assert_eq!(search.store[4], 7);
//! ```

use super::store::Store;

/// A search in progress.
pub struct Buckets<T: Store> {
    /// What it has found so far.
    pub store: T,
    ring: Vec<Vec<T::State>>,
    waiting: usize,
    distance: u32,
}

impl<T: Store<Mark = u32>> Buckets<T> {
    /// A search with no source yet, whose moves cost at most `largest_cost`.
    pub fn new(store: T, largest_cost: u32) -> Self {
        let ring = vec![Vec::new(); (largest_cost as usize + 1).next_power_of_two()];
        Self { store, ring, waiting: 0, distance: 0 }
    }

    /// Offers a source, or a neighbour of the state last popped, at the cost of that move.
    #[inline]
    #[track_caller]
    pub fn push(&mut self, state: T::State, cost: u32) {
        let mask = self.ring.len() - 1;
        assert!(cost as usize <= mask, "the cost {} is above the stated largest", cost);
        let (best, offer) = (self.store.slot(&state), self.distance + cost);
        if offer < *best {
            *best = offer;
            self.store.pushed(&state, true);
            self.ring[offer as usize & mask].push(state);
            self.waiting += 1;
        }
    }

    /// The nearest waiting state and its distance. Each state comes once.
    #[inline]
    pub fn pop(&mut self) -> Option<(T::State, u32)> {
        let mask = self.ring.len() - 1;
        while self.waiting > 0 {
            let Some(state) = self.ring[self.distance as usize & mask].pop() else {
                self.distance += 1;
                continue;
            };
            self.waiting -= 1;
            if self.store.get(&state) == self.distance {
                self.store.popped(Some(&state));
                return Some((state, self.distance));
            }
        }
        self.distance = 0;
        self.store.popped(None);
        None
    }
}
