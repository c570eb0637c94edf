//! What a search remembers about each state, and the plain array as such a store.
//!
//! `Dense` is an array and `Hashed` a hash map. `Traced` adds paths to either, and `Walled` walls.
//!
//! - Known as: visited array.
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

use super::dense::{Dense, Space};

pub use super::marks::{Distance, Mark, INF, INF64};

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

impl<S: Space, T: Mark> Store for Dense<S, T> {
    type State = S::State;
    type Mark = T;

    fn get(&self, state: &S::State) -> T {
        self[*state]
    }

    fn slot(&mut self, state: &S::State) -> &mut T {
        &mut self[*state]
    }

    #[cfg(not(feature = "submission"))]
    fn is_blank(&self) -> bool {
        !self.values.iter().any(|mark| mark.is_reached())
    }

    fn is_border(&self, state: &S::State) -> bool {
        self.space.is_border(*state)
    }

    fn has_slot(&self, state: &S::State) -> bool {
        self.space.can_number(*state) && self.space.number(*state) < self.values.len()
    }
}

impl<S: Space, T: Mark> Erase for Dense<S, T> {
    fn erase(&mut self, pops: usize) {
        erase_marks(self.values.iter_mut(), pops);
    }
}
