//! Label-correcting search (SPFA): shortest paths with costs of any sign.
//!
//! A state goes back in the queue whenever it improves, unless it waits there already. No distance
//! is final until the queue is empty. A best walk with as many moves as there are states must
//! repeat one at a gain, which proves a negative cycle.
//!
//! - Known as: Bellman–Ford, negative edges.
//! - Needs: distances that fit an `i64`, or it panics; `restart` before a new search. Without negative
//!   costs, prefer `Dijkstra`.
//! - Time: O(states × moves) at worst, which a judge's data may well reach.
//! - Proven on: the boxes of leetcode-1263, against 0-1 BFS.
//!
//! ```
//! use snippets::{Dense, Spfa};
//!
//! let moves = [vec![(1, 4), (2, 1)], vec![(2, -5)], vec![]];
//! let mut search = Spfa::new(Dense::new(3));
//! search.push(0, 0);
//! while let Some((here, _cost)) = search.pop() {
//!     for &(next, cost) in &moves[here] {
//!         search.push(next, cost);
//!     }
//! }
//! assert!(!search.has_negative_cycle());
//! assert_eq!(search.distance_to(2), Some(-1));
//! ```

use super::guard::{turn_back, Guard};
use super::queue::Queue;
use super::store::{Erase, Mark, Store};
use std::fmt::{self, Debug};

/// The best walk known to a state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    distance: i64,
    moves: u32,
    queued: bool,
}

impl Mark for Label {
    const UNSEEN: Self = Self { distance: i64::MAX, moves: 0, queued: false };
}

const SOURCE: Label = Label { distance: 0, moves: 0, queued: false };

/// A search in progress.
pub struct Spfa<T: Store> {
    /// What it has found so far.
    pub store: T,
    queue: Queue<T::State>,
    here: Label,
    states_seen: u32,
    negative_cycle: bool,
    guard: Guard,
}

impl<T: Store<Mark = Label>> Spfa<T> {
    /// A search with no source yet. To find any negative cycle, make every state a source.
    pub fn new(store: T) -> Self {
        let (queue, guard) = (Queue::new(128), Guard::default());
        Self { store, queue, here: SOURCE, states_seen: 0, negative_cycle: false, guard }
    }

    /// Offers a source, or a neighbour of the state last popped, at the cost of that move.
    #[track_caller]
    pub fn push(&mut self, state: T::State, cost: i64) {
        #[cfg(not(feature = "submission"))]
        self.guard.before_push(&self.store, &state);
        let distance = self.here.distance.saturating_add(cost);
        let label = self.store.slot(&state);
        let before = *label;
        if distance >= before.distance && before != Label::UNSEEN {
            return;
        }
        assert!(i64::MIN < distance && distance < i64::MAX, "a distance overflows `i64`");
        *label = Label { distance, moves: self.here.moves + 1, queued: true };
        if turn_back(&mut self.store, &state) {
            return;
        }
        if before == Label::UNSEEN {
            self.states_seen += 1;
        }
        // A source counts as one move, so only more moves than states make a cycle.
        self.negative_cycle |= self.here.moves >= self.states_seen;
        self.store.pushed(&state, true);
        #[cfg(not(feature = "submission"))]
        self.store.relaxed();
        self.queue.offer(state, !before.queued);
    }

    /// Offers it if `allowed`.
    #[track_caller]
    pub fn push_if(&mut self, state: T::State, cost: i64, allowed: bool) {
        if allowed {
            self.push(state, cost);
        }
    }

    /// A state that has improved, and its distance so far. Ends early at a negative cycle.
    pub fn pop(&mut self) -> Option<(T::State, i64)> {
        self.here = SOURCE;
        if self.negative_cycle {
            // The guard is not told, since only a restart can clear the cycle.
            self.store.popped(None);
            return None;
        }
        let state = self.queue.pop();
        self.guard.popped(&mut self.store, state.as_ref());
        let state = state?;
        let label = self.store.slot(&state);
        label.queued = false;
        self.here = *label;
        Some((state, label.distance))
    }

    /// Whether a source reaches a cycle of negative cost. It is known once the search has ended.
    pub fn has_negative_cycle(&self) -> bool {
        self.negative_cycle
    }

    /// `None` if there is no way to the state. Panics before the search ends, and after a negative
    /// cycle.
    #[track_caller]
    pub fn distance_to(&self, state: T::State) -> Option<i64> {
        assert!(!self.negative_cycle, "a negative cycle leaves no shortest distance");
        self.guard.before_answer(false);
        Some(self.store.get(&state).distance).filter(|&distance| distance < i64::MAX)
    }
}

impl<T: Erase<Mark = Label>> Spfa<T> {
    /// Forgets the search, ended or not. It takes O(size), or with `Traced` O(states seen).
    #[track_caller]
    pub fn restart(&mut self) {
        self.negative_cycle = false;
        while self.pop().is_some() {}
        self.states_seen = 0;
        self.guard.erase(&mut self.store);
    }
}

impl<T: Store + Debug> Debug for Spfa<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.store.fmt(formatter)
    }
}
