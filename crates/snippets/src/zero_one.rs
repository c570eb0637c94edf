//! 0-1 BFS: shortest paths when every move is free or costs 1.
//!
//! A free move goes to the front of a deque and a paid one to the back, which keeps it sorted. A
//! waiting state may still improve, so a distance is final only when its state is popped.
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
use super::store::Store;

/// A search in progress.
pub struct ZeroOne<T: Store> {
    /// What it has found so far.
    pub store: T,
    deque: Deque<(T::State, u32)>,
    distance: u32,
}

impl<T: Store<Mark = u32>> ZeroOne<T> {
    /// A search with no source yet.
    pub fn new(store: T) -> Self {
        Self { store, deque: Deque::new(63), distance: 0 }
    }

    /// Offers a source, or a neighbour of the state last popped. The move costs 1 if `paid`.
    #[inline(always)]
    pub fn push(&mut self, state: T::State, paid: bool) {
        self.push_if(state, paid, true);
    }

    /// Offers it if `allowed`, without a branch. The store must have room for it either way.
    #[inline(always)]
    pub fn push_if(&mut self, state: T::State, paid: bool, allowed: bool) {
        let (best, offer) = (self.store.slot(&state), self.distance + paid as u32);
        let improved = allowed & (offer < *best);
        *best ^= (*best ^ offer) * improved as u32;
        self.store.pushed(&state, improved);
        self.deque.make_room();
        self.deque.push_if((state, offer), !paid, improved);
    }

    /// The nearest waiting state and its distance. Each state comes once.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(T::State, u32)> {
        while let Some((state, distance)) = self.deque.pop_front() {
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
