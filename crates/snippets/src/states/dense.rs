//! An array indexed by states, such as vertices or cells.
//!
//! A space numbers its states. `n` is the space `0..n`; `grid` and `product` have others.
//!
//! - Known as: distance array, array store.
//! - Needs: states inside the space. One outside it panics.
//! - Time: O(1) an access; O(size) to create.
//! - Proven on: yosupo-shortest-path, and every problem on a grid.
//!
//! ```
//! use snippets::{Dense, Distances, INF};
//!
//! let mut distances: Distances = Dense::new(3);
//! distances[2] = 4;
//! assert_eq!((distances[0], distances.distance_to(0)), (INF, None));
//! assert_eq!(distances.iter().min(), Some(&4));
//! ```

use super::marks::{Distance, Mark};
use std::ops::{Index, IndexMut};

/// A set of states, numbered from 0.
pub trait Space: Copy {
    /// One of them.
    type State: Copy + Default;

    /// How many numbers are in use.
    #[track_caller]
    fn size(self) -> usize;

    /// A state's number. Outside the space it is `size()` or more, or it panics.
    #[track_caller]
    fn number(self, state: Self::State) -> usize;

    /// Whether `number` is sure not to panic.
    fn can_number(self, _state: Self::State) -> bool {
        false
    }

    /// Whether the state lies on a grid's border, where no search goes.
    fn is_border(self, _state: Self::State) -> bool {
        false
    }
}

impl Space for usize {
    type State = usize;

    fn size(self) -> usize {
        self
    }

    fn number(self, state: usize) -> usize {
        state
    }

    fn can_number(self, _state: usize) -> bool {
        true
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

/// The distance of each vertex of a graph.
pub type Distances<T = u32> = Dense<usize, T>;

impl<S: Space, T: Clone> Dense<S, T> {
    /// The same value everywhere.
    #[track_caller]
    pub fn filled(space: S, value: T) -> Self {
        Self { space, values: vec![value; space.size()] }
    }
}

impl<S: Space, T: Mark> Dense<S, T> {
    /// A store with every state unseen.
    #[track_caller]
    pub fn new(space: S) -> Self {
        Self::filled(space, T::UNSEEN)
    }

    /// The distance that a finished search left for a state, or `None` if there is no way to it.
    #[track_caller]
    pub fn distance_to(&self, state: S::State) -> Option<T>
    where
        T: Distance,
    {
        Some(self[state]).filter(|mark| mark.is_reached() && !self.space.is_border(state))
    }
}

impl<T> Dense<usize, T> {
    /// The value of each state in turn, with the infinity of those that were not reached.
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.values.iter()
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

// Other snippets do without the rest.

impl<S: Space, T> Dense<S, T> {
    /// Converts every value, a grid's border too. Between types of one size, it works in place.
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Dense<S, U> {
        Dense { space: self.space, values: self.values.into_iter().map(convert).collect() }
    }

    /// Exchanges the values of two states.
    #[track_caller]
    pub fn swap(&mut self, a: S::State, b: S::State) {
        self.values.swap(self.space.number(a), self.space.number(b));
    }
}

impl<T> Dense<usize, T> {
    /// The number of states.
    pub fn len(&self) -> usize {
        self.values.len()
    }
}

impl<T> IntoIterator for Dense<usize, T> {
    type Item = T;
    type IntoIter = std::vec::IntoIter<T>;
    fn into_iter(self) -> Self::IntoIter {
        self.values.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a Dense<usize, T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
