//! What a search remembers about each state, and the infinity that marks an unseen one.
//!
//! `Dense` is an array and `Hashed` a hash map. `Traced` adds paths to either, and `Walled` walls.
//!
//! - Known as: visited array, infinity.
//! - Needs: a blank store at the start of a search, but for its walls.
//! - Time: O(1) an operation on one state.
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

/// The same for 64 bits. It marks a state as unseen, and a real distance may be larger.
pub const INF64: u64 = 0x3f3f_3f3f_3f3f_3f3f;

/// What a state that lies on a grid's border feeds to a hasher. No text or number has these bytes.
pub(super) const BORDER: &[u8] = b"\xffon the border";

/// In a store of bytes, the mark of a state that no search may enter.
pub const WALL: u8 = 3;

/// A value that a store can hold.
pub trait Mark: Copy + PartialEq {
    /// The value of a state that no search has reached.
    const UNSEEN: Self;

    /// Whether it says that a search was here.
    fn is_reached(self) -> bool {
        self != Self::UNSEEN
    }
}

impl Mark for u8 {
    const UNSEEN: u8 = 0;

    fn is_reached(self) -> bool {
        self != Self::UNSEEN && self != WALL
    }
}

impl Mark for bool {
    const UNSEEN: bool = false;
}

impl Mark for u32 {
    const UNSEEN: u32 = INF;

    fn is_reached(self) -> bool {
        self < INF
    }
}

impl Mark for u64 {
    const UNSEEN: u64 = INF64;
}

impl Mark for f64 {
    const UNSEEN: f64 = f64::INFINITY;
}

/// A mark that is a distance.
pub trait Distance: Mark {}

impl Distance for u32 {}
impl Distance for u64 {}
impl Distance for f64 {}

/// What an unweighted search writes down for a state: its distance, or only that it was seen.
pub trait Visit: Mark {
    /// The mark after an offer of `distance`, which an unseen state takes if `allowed`.
    fn visit(self, distance: u32, allowed: bool) -> Self;
}

impl Visit for u32 {
    fn visit(self, distance: u32, allowed: bool) -> u32 {
        if allowed & (self == INF) {
            distance
        } else {
            self
        }
    }
}

impl Visit for bool {
    fn visit(self, _distance: u32, allowed: bool) -> bool {
        self | allowed
    }
}

/// A mark for every state. A store of your own needs only `get` and `slot`.
pub trait Store {
    /// What is searched over.
    type State: Clone + Default;
    /// What is remembered.
    type Mark: Mark;

    /// The state's mark.
    #[track_caller]
    fn get(&self, state: &Self::State) -> Self::Mark;

    /// The state's mark, to change.
    #[track_caller]
    fn slot(&mut self, state: &Self::State) -> &mut Self::Mark;

    /// The state's distance, if a search reached it.
    ///
    /// A store of `bool` lacks this, since a wall is `true` as well. Ask `Walled::has_reached`.
    #[track_caller]
    fn reached(&self, state: Self::State) -> Option<Self::Mark>
    where
        Self::Mark: Distance,
    {
        Some(self.get(&state)).filter(|mark| mark.is_reached() && !self.is_border(&state))
    }

    /// Whether no mark says that a search was there, as far as it can tell.
    #[cfg(not(feature = "submission"))]
    fn is_blank(&self) -> bool {
        true
    }

    /// Whether the state lies on a grid's border, where no search goes.
    fn is_border(&self, _state: &Self::State) -> bool {
        false
    }

    /// Whether `slot` is safe and free for this state, even if no move leads there.
    fn has_slot(&self, _state: &Self::State) -> bool {
        false
    }

    /// Hears of each state that a search pushes, and whether it was an improvement.
    fn pushed(&mut self, _state: &Self::State, _improved: bool) {}

    /// Hears that an improvement is not final until its state is popped.
    #[cfg(not(feature = "submission"))]
    fn relaxed(&mut self) {}

    /// Hears of each state that a search pops, and of its end.
    fn popped(&mut self, _state: Option<&Self::State>) {}
}

/// A store in which a search can restart.
pub trait Erase: Store {
    /// Takes away the marks of a search that popped so many states. Panics if walls would go too.
    #[track_caller]
    fn erase(&mut self, pops: usize);
}

/// `Erase::erase`, for a store that holds nothing but these marks.
#[track_caller]
pub(super) fn erase_marks<'a, M: Mark + 'a>(marks: impl Iterator<Item = &'a mut M>, pops: usize) {
    let mut erased = 0;
    for mark in marks.filter(|mark| mark.is_reached()) {
        *mark = M::UNSEEN;
        erased += 1;
    }
    assert!(erased <= pops, "a restart would erase the store's walls: use `Walled` or `Traced`");
}
