//! Label-correcting search (SPFA): shortest paths with costs of any sign.
//!
//! A state goes back in the queue whenever it improves, unless it waits there already. No distance
//! is final until the queue is empty. A best walk with as many moves as there are states must
//! repeat one at a gain, which proves a negative cycle.
//!
//! - Needs: sums that fit an `i64`. Without negative costs, prefer `Dijkstra`.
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
//! assert_eq!(search.distance(2), Some(-1));
//! ```

use super::queue::Queue;
use super::store::{Mark, Store};

/// The best walk known to a state.
#[derive(Clone, Copy, PartialEq)]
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
}

impl<T: Store<Mark = Label>> Spfa<T> {
    /// A search with no source yet. To find any negative cycle, make every state a source.
    pub fn new(store: T) -> Self {
        Self { store, queue: Queue::new(128), here: SOURCE, states_seen: 0, negative_cycle: false }
    }

    /// Offers a source, or a neighbour of the state last popped, at the cost of that move.
    pub fn push(&mut self, state: T::State, cost: i64) {
        let (label, distance) = (self.store.slot(&state), self.here.distance + cost);
        if distance < label.distance {
            self.states_seen += (*label == Label::UNSEEN) as u32;
            // A source counts as one move, so only more moves than states make a cycle.
            self.negative_cycle |= self.here.moves >= self.states_seen;
            let waiting = label.queued;
            *label = Label { distance, moves: self.here.moves + 1, queued: true };
            self.store.pushed(&state, true);
            self.queue.offer(state, !waiting);
        }
    }

    /// A state that has improved, and its distance so far. Ends early at a negative cycle.
    pub fn pop(&mut self) -> Option<(T::State, i64)> {
        let state = self.queue.pop().filter(|_| !self.negative_cycle);
        self.store.popped(state.as_ref());
        self.here = SOURCE;
        let state = state?;
        let label = self.store.slot(&state);
        label.queued = false;
        self.here = *label;
        Some((state, label.distance))
    }

    /// Whether a source reaches a cycle of negative cost.
    pub fn has_negative_cycle(&self) -> bool {
        self.negative_cycle
    }

    /// A state's distance, once the search has ended. Panics after a negative cycle.
    #[track_caller]
    pub fn distance(&self, state: T::State) -> Option<i64> {
        assert!(!self.negative_cycle, "a negative cycle leaves no shortest distance");
        self.store.reached(state).map(|label| label.distance)
    }
}
