//! A store for states that are too many, or too irregular, to number.
//!
//! - Needs: states that are `Hash + Eq`.
//! - Time: O(1) an access, expected. Memory follows the states that were pushed.
//! - Proven on: luogu-p1379, acwing-190, acwing-179.
//!
//! ```
//! use snippets::{Hashed, Store};
//!
//! let mut distances = Hashed::new();
//! *distances.slot(&"abc") = 3_u32;
//! assert_eq!((distances.reached("abc"), distances.reached("x")), (Some(3), None));
//! ```

use super::hash::FastMap;
use super::store::{Mark, Store};
use std::hash::Hash;

/// Marks in a hash map.
#[derive(Clone)]
pub struct Hashed<S, T>(pub FastMap<S, T>);

impl<S, T> Hashed<S, T> {
    /// A store with every state unseen.
    pub fn new() -> Self {
        Self(FastMap::default())
    }
}

impl<S: Clone + Default + Hash + Eq, T: Mark> Store for Hashed<S, T> {
    type State = S;
    type Mark = T;
    fn get(&self, state: &S) -> T {
        *self.0.get(state).unwrap_or(&T::UNSEEN)
    }
    fn slot(&mut self, state: &S) -> &mut T {
        self.0.entry(state.clone()).or_insert(T::UNSEEN)
    }
}
