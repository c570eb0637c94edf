//! An array indexed by states, such as vertices or cells.
//!
//! A space numbers its states. `n` is the space `0..n`; `grid` and `product` have others.
//!
//! - Needs: states inside the space. One outside it panics.
//! - Time: O(1) an access; O(size) to create or reset.
//! - Proven on: yosupo-shortest-path, and every problem on a grid.
//!
//! ```
//! let mut distances = snippets::Dense::<_, u32>::new(3);
//! distances[2] = 4;
//! distances.reset();
//! assert_eq!(distances.values, [snippets::INF; 3]);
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
