//! Dijkstra's search with 64-bit distances, on implicit states or on a `Graph`.
//!
//! With no negative move, nothing can improve on the nearest waiting state, so a distance is final
//! when its state is popped.
//!
//! - Needs: distances below `INF64`; sources pushed before the first pop or after the last.
//! - Time: O(moves × log distance).
//! - Proven on: yosupo-shortest-path, kattis-rainbowroadrace.
//!
//! ```
//! use snippets::{Dense, Dijkstra, Graph};
//!
//! let graph = Graph::directed(3, &[(0, 1, 5), (1, 2, 5), (0, 2, 11)]);
//! let mut search = Dijkstra::new(Dense::new(3));
//! search.push(0, 0);
//! while let Some((here, _distance)) = search.pop() {
//!     for (next, cost) in graph.edges(here) {
//!         search.push(next, cost);
//!     }
//! }
//! assert_eq!(search.store[2], 10);
//! ```

use super::heap::Heap;
use super::store::Store;

/// A search in progress.
pub struct Dijkstra<T: Store> {
    /// What it has found so far.
    pub store: T,
    heap: Heap<T::State>,
    distance: u64,
}

impl<T: Store<Mark = u64>> Dijkstra<T> {
    /// A search with no source yet.
    pub fn new(store: T) -> Self {
        Self { store, heap: Heap::new(), distance: 0 }
    }

    /// Offers a source, or a neighbour of the state last popped, at the cost of that move.
    #[inline]
    pub fn push(&mut self, state: T::State, cost: u64) {
        let (best, offer) = (self.store.slot(&state), self.distance.saturating_add(cost));
        if offer < *best {
            *best = offer;
            self.store.pushed(&state, true);
            self.heap.push(offer, state);
        }
    }

    /// The nearest waiting state and its distance. Each state comes once.
    #[inline]
    pub fn pop(&mut self) -> Option<(T::State, u64)> {
        while let Some((distance, state)) = self.heap.pop() {
            if self.store.get(&state) == distance {
                self.distance = distance;
                self.store.popped(Some(&state));
                return Some((state, distance));
            }
        }
        self.distance = 0;
        self.store.popped(None);
        None
    }
}
