//! A*: Dijkstra's search, drawn towards the goal by an estimate of the cost that remains.
//!
//! - Known as: A star, heuristic search, best-first search.
//! - Needs: an estimate that is never too high, and so 0 at a goal. If it can fall by more than a
//!   move costs, a state may be popped again with a better distance; a goal's is right at once.
//!   `distance_to` panics if the path that was found proves the estimate too high.
//! - Time: at most Dijkstra's if it cannot, and the less the better the estimate.
//! - Proven on: acwing-179.
//!
//! ```
//! use snippets::{AStar, Dense};
//!
//! // From 0 to 10 on a line.
//! let mut search = AStar::new(Dense::new(99), |at: &usize| at.abs_diff(10) as u64);
//! search.push(0, 0);
//! while let Some((here, _distance)) = search.pop() {
//!     if here == 10 {
//!         break;
//!     }
//!     search.push(here.saturating_sub(1), 1);
//!     search.push(here + 1, 1);
//! }
//! assert_eq!(search.distance_to(10), Some(10));
//! ```

use super::guard::{relax, Guard};
use super::heap::RadixHeap;
use super::store::{Erase, Store};
use std::fmt::{self, Debug};

/// A search in progress.
pub struct AStar<T: Store, F> {
    /// What it has found so far.
    pub store: T,
    estimate: F,
    heap: RadixHeap<(T::State, u64)>,
    /// The state last popped, and its distance.
    here: Option<T::State>,
    distance: u64,
    /// The highest total popped. No path costs less, so a lower total may be raised to it.
    floor: u64,
    guard: Guard,
}

impl<T: Store<Mark = u64>, F: FnMut(&T::State) -> u64> AStar<T, F> {
    /// A search with no source yet.
    pub fn new(store: T, estimate: F) -> Self {
        let (heap, guard) = (RadixHeap::new(), Guard::default());
        Self { store, estimate, heap, here: None, distance: 0, floor: 0, guard }
    }

    /// Offers a source, or a neighbour of the state last popped, at the cost of that move.
    #[inline]
    #[track_caller]
    pub fn push(&mut self, state: T::State, cost: u64) {
        #[cfg(not(feature = "submission"))]
        self.guard.before_push(&self.store, &state);
        if let Some(distance) = relax(&mut self.store, &state, self.distance, cost) {
            let total = distance.saturating_add((self.estimate)(&state));
            self.heap.push(total.max(self.floor), (state, distance));
        }
    }

    /// Offers it if `allowed`.
    #[inline]
    #[track_caller]
    pub fn push_if(&mut self, state: T::State, cost: u64, allowed: bool) {
        if allowed {
            self.push(state, cost);
        }
    }

    /// The most promising waiting state and its distance from the source.
    #[inline]
    pub fn pop(&mut self) -> Option<(T::State, u64)> {
        while let Some((total, (state, distance))) = self.heap.pop() {
            self.floor = total;
            if self.store.get(&state) == distance {
                self.here = Some(state.clone());
                self.distance = distance;
                self.guard.popped(&mut self.store, Some(&state));
                return Some((state, distance));
            }
        }
        self.here = None;
        self.distance = 0;
        self.floor = 0;
        self.guard.popped(&mut self.store, None);
        None
    }

    /// `None` if there is no way to the state. Before the search ends, it panics for any state but
    /// a goal that was just popped.
    #[track_caller]
    pub fn distance_to(&self, state: T::State) -> Option<u64>
    where
        T::State: PartialEq,
    {
        self.guard.before_answer(self.here.as_ref() == Some(&state));
        // Each total that was popped is a lower bound, so none may pass the goal's distance.
        assert!(self.floor <= self.distance, "the estimate is too high, or that is no goal");
        self.store.reached(state)
    }
}

impl<T: Erase<Mark = u64>, F: FnMut(&T::State) -> u64> AStar<T, F> {
    /// Forgets the search, ended or not. It takes O(size), or with `Traced` O(states seen).
    #[track_caller]
    pub fn restart(&mut self) {
        while self.pop().is_some() {}
        self.guard.erase(&mut self.store);
    }
}

impl<T: Store + Debug, F> Debug for AStar<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.store.fmt(formatter)
    }
}
