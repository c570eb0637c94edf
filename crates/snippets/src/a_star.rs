//! A*: Dijkstra's search, drawn towards the goal by an estimate of the cost that remains.
//!
//! - Needs: an estimate that is never too high, and so 0 at a goal. If it can fall by more than a
//!   move costs, a state may be popped again with a better distance; a goal's is right at once.
//! - Time: at most Dijkstra's if it cannot, and the less the better the estimate.
//! - Proven on: acwing-179.
//!
//! ```
//! use snippets::{AStar, Hashed};
//!
//! // From 0 to 10 on an endless line.
//! let mut search = AStar::new(Hashed::new(), |at: &i32| at.abs_diff(10) as u64);
//! search.push(0, 0);
//! let mut popped = 0;
//! while let Some((here, _distance)) = search.pop().filter(|&(here, _)| here != 10) {
//!     search.push(here - 1, 1);
//!     search.push(here + 1, 1);
//!     popped += 1;
//! }
//! assert_eq!(popped, 10);
//! ```

use super::heap::Heap;
use super::store::Store;

/// A search in progress.
pub struct AStar<T: Store, F> {
    /// What it has found so far.
    pub store: T,
    estimate: F,
    heap: Heap<(T::State, u64)>,
    distance: u64,
    /// The highest total popped. No path costs less, so a lower total may be raised to it.
    floor: u64,
}

impl<T: Store<Mark = u64>, F: FnMut(&T::State) -> u64> AStar<T, F> {
    /// A search with no source yet.
    pub fn new(store: T, estimate: F) -> Self {
        Self { store, estimate, heap: Heap::new(), distance: 0, floor: 0 }
    }

    /// Offers a source, or a neighbour of the state last popped, at the cost of that move.
    #[inline]
    pub fn push(&mut self, state: T::State, cost: u64) {
        let (best, offer) = (self.store.slot(&state), self.distance.saturating_add(cost));
        if offer < *best {
            *best = offer;
            self.store.pushed(&state, true);
            let total = offer.saturating_add((self.estimate)(&state));
            self.heap.push(total.max(self.floor), (state, offer));
        }
    }

    /// The most promising waiting state and its distance from the source.
    #[inline]
    pub fn pop(&mut self) -> Option<(T::State, u64)> {
        while let Some((total, (state, distance))) = self.heap.pop() {
            self.floor = total;
            if self.store.get(&state) == distance {
                self.distance = distance;
                self.store.popped(Some(&state));
                return Some((state, distance));
            }
        }
        (self.distance, self.floor) = (0, 0);
        self.store.popped(None);
        None
    }
}
