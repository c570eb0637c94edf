//! What a search remembers about each state, and the infinity that marks an unseen one.
//!
//! `Dense` is an array, `Hashed` a hash map, and `Traced` adds paths to either.
//!
//! - Needs: real distances below the infinity of their type.
//! - Time: O(1) an operation.
//! - Proven on: every problem.
//!
//! ```
//! use snippets::{Dense, Store, INF};
//!
//! let mut distances: Dense<usize, u32> = Dense::new(3);
//! distances[1] = 7;
//! assert_eq!((distances.reached(0), distances.reached(1)), (None, Some(7)));
//! assert!(distances[0] + INF > INF);
//! ```

/// An infinity that survives being added to itself, even as an `i32`.
pub const INF: u32 = 0x3f3f_3f3f;

/// The same for 64 bits.
pub const INF64: u64 = 0x3f3f_3f3f_3f3f_3f3f;

/// A value that a store can hold.
pub trait Mark: Copy + PartialEq {
    /// The value of a state that no search has reached.
    const UNSEEN: Self;
}

impl Mark for u8 {
    const UNSEEN: u8 = 0;
}

impl Mark for bool {
    const UNSEEN: bool = false;
}

impl Mark for u32 {
    const UNSEEN: u32 = INF;
}

impl Mark for u64 {
    const UNSEEN: u64 = INF64;
}

/// What an unweighted search writes down for a state: its distance, or only that it was seen.
pub trait Visit: Mark {
    /// The mark after an offer of `distance`, which an unseen state takes if `allowed`.
    fn visit(self, distance: u32, allowed: bool) -> Self;
}

impl Visit for u32 {
    fn visit(self, distance: u32, allowed: bool) -> u32 {
        self - (INF - distance) * (allowed & (self == INF)) as u32
    }
}

impl Visit for bool {
    fn visit(self, _: u32, allowed: bool) -> bool {
        self | allowed
    }
}

/// A mark for every state.
pub trait Store {
    /// What is searched over.
    type State: Clone + Default;
    /// What is remembered.
    type Mark: Mark;

    /// The state's mark.
    fn get(&self, state: &Self::State) -> Self::Mark;

    /// The state's mark, to change.
    fn slot(&mut self, state: &Self::State) -> &mut Self::Mark;

    /// Hears of each state that a search pushes, and whether it was an improvement.
    fn pushed(&mut self, _state: &Self::State, _improved: bool) {}

    /// Hears of each state that a search pops, and of its end.
    fn popped(&mut self, _state: Option<&Self::State>) {}

    /// The state's mark, if a search reached it.
    fn reached(&self, state: Self::State) -> Option<Self::Mark> {
        Some(self.get(&state)).filter(|&mark| mark != Mark::UNSEEN)
    }
}
