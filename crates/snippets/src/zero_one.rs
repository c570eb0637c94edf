//! 0-1 BFS: shortest paths when every move is free or costs 1.
//!
//! The queue has two ends. A free move goes to the front, and its distance is final. A paid move goes
//! to the back, and is only a candidate: a free move may still find that state first. When the front
//! is used up, the distance rises by one, and the candidates that are still unseen move there.
//!
//! Unlike a `Deque`, it takes the front in order of arrival. Then a pop need not wait for the push
//! just before it, and the processor overlaps several states.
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

use super::store::{Store, Visit};

/// A search in progress. The front is `slots[head..tail]`, and the back `slots[back + 1..]`.
pub struct ZeroOne<T: Store> {
    /// What it has found so far.
    pub store: T,
    slots: Vec<T::State>,
    head: usize,
    tail: usize,
    back: usize,
    distance: u32,
}

impl<T: Store<Mark = u32>> ZeroOne<T> {
    /// A search that records every distance.
    pub fn new(store: T) -> Self {
        Self { store, slots: vec![Default::default()], head: 0, tail: 0, back: 0, distance: 0 }
    }
}

impl<T: Store<Mark = bool>> ZeroOne<T> {
    /// A faster search that records only `true`. States that start as `true` are walls.
    pub fn marking(store: T) -> Self {
        Self { store, slots: vec![Default::default()], head: 0, tail: 0, back: 0, distance: 0 }
    }
}

impl<M: Visit, T: Store<Mark = M>> ZeroOne<T> {
    /// Offers a source, or a neighbour of the state last popped. The move costs 1 if `paid`.
    #[inline(always)]
    pub fn push(&mut self, state: T::State, paid: bool) {
        while self.tail >= self.back || self.back >= self.slots.len() {
            self.back += self.slots.len();
            self.slots = doubled(std::mem::take(&mut self.slots));
        }
        let (seen, settled) = self.settle(&state, !paid);
        self.store.pushed(&state, seen == 0);
        self.slots[self.back] = state.clone();
        self.slots[self.tail] = state;
        self.back = self.back + settled - 1;
        self.tail += settled - seen;
    }

    /// Whether the state's distance was final before and is after, as 0 or 1.
    #[inline(always)]
    fn settle(&mut self, state: &T::State, free: bool) -> (usize, usize) {
        let mark = self.store.slot(state);
        let before = std::mem::replace(mark, mark.visit(self.distance, free));
        ((before != M::UNSEEN) as usize, (*mark != M::UNSEEN) as usize)
    }

    /// The nearest waiting state and its distance. Each state comes once.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(T::State, u32)> {
        if self.head == self.tail {
            (self.head, self.tail, self.distance) = (0, 0, self.distance + 1);
            while let Some(state) = self.slots.get(self.back + 1).cloned() {
                let (seen, _) = self.settle(&state, true);
                self.slots[self.tail] = state;
                (self.tail, self.back) = (self.tail + 1 - seen, self.back + 1);
            }
            self.distance *= (self.tail > 0) as u32;
        }
        let state = self.slots[..self.tail].get(self.head);
        self.store.popped(state);
        self.head += state.is_some() as usize;
        Some((state?.clone(), self.distance))
    }
}

/// Takes the array by value, so that the search's fields can stay in registers.
#[cold]
fn doubled<T: Clone>(slots: Vec<T>) -> Vec<T> {
    [slots.clone(), slots].concat()
}
