//! An array indexed by states, such as vertex, cell or cell × mask, with no index arithmetic.
//!
//! A space numbers its states. `n` is the space `0..n`, and a tuple of spaces is their product.
//!
//! - Needs: states inside the space. One outside it panics.
//! - Time: O(1) an access; O(size) to create or reset.
//! - Proven on: leetcode-1263, luogu-p4011, kattis-rainbowroadrace.
//!
//! ```
//! let mut best = snippets::Dense::filled((10, 1 << 3), 0);
//! best[(9, 0b101)] = 4;
//! assert_eq!(best.values.len(), 80);
//! ```

use super::store::{Mark, Store};
use std::ops::{Index, IndexMut};

/// A set of states, numbered from 0.
pub trait Space: Copy {
    /// One of them.
    type State: Copy + Default;
    /// How many numbers are in use.
    fn size(self) -> usize;
    /// A state's number. That of a state outside the space is `size()` or more.
    fn number(self, state: Self::State) -> usize;
}

impl Space for usize {
    type State = usize;
    fn size(self) -> usize {
        self
    }
    fn number(self, state: usize) -> usize {
        state
    }
}

impl<A: Space, B: Space> Space for (A, B) {
    type State = (A::State, B::State);
    fn size(self) -> usize {
        self.0.size() * self.1.size()
    }
    fn number(self, (a, b): Self::State) -> usize {
        assert!(self.1.number(b) < self.1.size(), "a state is outside its space");
        self.0.number(a) * self.1.size() + self.1.number(b)
    }
}

impl<A: Space, B: Space, C: Space> Space for (A, B, C) {
    type State = (A::State, B::State, C::State);
    fn size(self) -> usize {
        ((self.0, self.1), self.2).size()
    }
    fn number(self, (a, b, c): Self::State) -> usize {
        ((self.0, self.1), self.2).number(((a, b), c))
    }
}

/// A value for each state of a space, on the heap.
#[derive(Clone, Debug, PartialEq)]
pub struct Dense<S, T> {
    /// The states.
    pub space: S,
    /// Their values, by number.
    pub values: Vec<T>,
}

impl<S: Space, T: Clone> Dense<S, T> {
    /// The same value everywhere.
    pub fn filled(space: S, value: T) -> Self {
        Self { space, values: vec![value; space.size()] }
    }

    /// Converts every value, a grid's border too. Between types of one size, it works in place.
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Dense<S, U> {
        Dense { space: self.space, values: self.values.into_iter().map(convert).collect() }
    }
}

impl<S: Space, T: Mark> Dense<S, T> {
    /// A store with every state unseen.
    pub fn new(space: S) -> Self {
        Self::filled(space, T::UNSEEN)
    }

    /// Makes every state unseen again.
    pub fn reset(&mut self) {
        self.values.fill(T::UNSEEN);
    }
}

impl<S: Space, T> Index<S::State> for Dense<S, T> {
    type Output = T;
    #[track_caller]
    fn index(&self, state: S::State) -> &T {
        &self.values[self.space.number(state)]
    }
}

impl<S: Space, T> IndexMut<S::State> for Dense<S, T> {
    #[track_caller]
    fn index_mut(&mut self, state: S::State) -> &mut T {
        &mut self.values[self.space.number(state)]
    }
}

impl<S: Space, T: Mark> Store for Dense<S, T> {
    type State = S::State;
    type Mark = T;
    fn get(&self, state: &S::State) -> T {
        self[*state]
    }
    fn slot(&mut self, state: &S::State) -> &mut T {
        &mut self[*state]
    }
}
