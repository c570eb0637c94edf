//! Dijkstra's search on any states, in a loop of your own. For a `Graph`, see `dijkstra`.
//!
//! With no negative move, nothing can improve on the nearest waiting state, so a distance is final
//! when its state is popped. `tuple_costs` adds costs that are tuples.
//!
//! - Known as: uniform cost search, Dijkstra on states.
//! - Needs: distances that fit a `u64`, or it panics; `restart` before a new search. Between pops,
//!   a push is a move and not a source. A cost of `INF64` or `i64::MAX` stands for no move.
//! - Time: O(moves × log distance).
//! - Proven on: yosupo-shortest-path, kattis-rainbowroadrace.
//!
//! ```
//! use snippets::{Dense, Dijkstra};
//!
//! let mut search = Dijkstra::new(Dense::new(7));
//! search.push(0, 0);
//! while let Some((here, _distance)) = search.pop() {
//!     search.push((here + 1) % 7, 2);
//!     search.push((here + 3) % 7, 5);
//! }
//! assert_eq!(search.distance_to(4), Some(7));
//! ```

use super::cost::Cost;
use super::guard::{relax, Guard};
use super::heap::RadixHeap;
use super::store::{Erase, Store};
use std::fmt::{self, Debug};

/// States that wait by their distance.
pub trait Waiting<C, S> {
    /// Adds a state.
    fn push(&mut self, distance: C, state: S);
    /// Takes a nearest one.
    fn pop(&mut self) -> Option<(C, S)>;
}

impl<S> Waiting<u64, S> for RadixHeap<S> {
    #[inline]
    fn push(&mut self, distance: u64, state: S) {
        RadixHeap::push(self, distance, state);
    }

    #[inline]
    fn pop(&mut self) -> Option<(u64, S)> {
        RadixHeap::pop(self)
    }
}

/// A search in progress.
pub struct Dijkstra<T: Store, H = RadixHeap<<T as Store>::State>> {
    /// What it has found so far.
    pub store: T,
    heap: H,
    /// That of the state last popped.
    distance: T::Mark,
    guard: Guard,
}

impl<T: Store<Mark = u64>> Dijkstra<T> {
    /// A search with no source yet.
    pub fn new(store: T) -> Self {
        Self::with_heap(store, RadixHeap::new())
    }
}

impl<C: Cost, T: Store<Mark = C>, H: Waiting<C, T::State>> Dijkstra<T, H> {
    pub(super) fn with_heap(store: T, heap: H) -> Self {
        Self { store, heap, distance: C::ZERO, guard: Guard::default() }
    }

    /// Offers a source, or a neighbour of the state last popped, at the cost of that move.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: T::State, cost: C) {
        #[cfg(not(feature = "submission"))]
        self.guard.before_push(&self.store, &state);
        if let Some(distance) = relax(&mut self.store, &state, self.distance, cost) {
            self.heap.push(distance, state);
        }
    }

    /// Offers it if `allowed`.
    #[inline(always)]
    #[track_caller]
    pub fn push_if(&mut self, state: T::State, cost: C, allowed: bool) {
        if allowed {
            self.push(state, cost);
        }
    }

    /// The nearest waiting state and its distance. Each state comes once.
    #[inline]
    pub fn pop(&mut self) -> Option<(T::State, C)> {
        while let Some((distance, state)) = self.heap.pop() {
            // An entry is stale if its state has improved since.
            if self.store.get(&state) == distance {
                self.distance = distance;
                self.guard.popped(&mut self.store, Some(&state));
                return Some((state, distance));
            }
        }
        self.distance = C::ZERO;
        self.guard.popped(&mut self.store, None);
        None
    }

    /// `None` if there is no way to the state. Panics if its distance may still improve.
    #[track_caller]
    pub fn distance_to(&self, state: T::State) -> Option<C> {
        let distance = self.store.reached(state);
        self.guard.before_answer(distance.is_some_and(|distance| distance <= self.distance));
        distance
    }
}

impl<C: Cost, T: Erase<Mark = C>, H: Waiting<C, T::State>> Dijkstra<T, H> {
    /// Forgets the search, ended or not. It takes O(size), or with `Traced` O(states seen).
    #[track_caller]
    pub fn restart(&mut self) {
        while self.pop().is_some() {}
        self.guard.erase(&mut self.store);
    }
}

impl<T: Store + Debug, H> Debug for Dijkstra<T, H> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.store.fmt(formatter)
    }
}
