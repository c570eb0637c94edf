//! What every search does to catch a misuse: a store that was reset, or a question asked too soon.
//!
//! - Needs: a call at each push and each pop.
//! - Time: one more read of the store a push, except in a submission.
//! - Proven on: each misuse, in the tests.
//!
//! ```
//! use snippets::{Bfs, Dense};
//!
//! let mut bfs = Bfs::new(Dense::new(2));
//! bfs.push(0);
//! bfs.pop();
//! bfs.restart(); // After `bfs.store.reset()` in its place, the next push would panic.
//! bfs.push(1);
//! assert_eq!(bfs.pop(), Some((1, 0)));
//! ```

use super::store::{Erase, Mark, Store};

/// Whether to make the checks that cost time in a hot loop. The bundler turns them off.
#[cfg(not(feature = "submission"))]
pub const CHECKS: bool = true;
#[cfg(feature = "submission")]
#[doc(hidden)]
pub const CHECKS: bool = false;

/// How far a search has come.
#[derive(Default)]
pub struct Guard<S> {
    /// Only kept with `CHECKS`.
    last_popped: Option<S>,
    pops: usize,
    has_ended: bool,
}

impl<S: Clone> Guard<S> {
    /// Panics if the store has lost the state last popped, since the search's queue is then stale.
    #[inline(always)]
    #[track_caller]
    pub fn before_push(&mut self, store: &impl Store<State = S>) {
        if !CHECKS {
            return;
        }
        self.has_ended = false;
        if let Some(state) = &self.last_popped {
            let is_marked = store.get(state) != Mark::UNSEEN;
            assert!(is_marked, "the store was reset in mid-search: call the search's `restart`");
        }
    }

    /// Notes what a pop gives, and tells the store.
    #[inline(always)]
    pub fn popped(&mut self, store: &mut impl Store<State = S>, state: Option<&S>) {
        store.popped(state);
        self.pops += usize::from(state.is_some());
        self.has_ended = state.is_none();
        if CHECKS {
            self.last_popped = state.cloned();
        }
    }

    /// Panics unless a distance `is_final`, or the search has run to its end.
    #[track_caller]
    pub fn require(&self, is_final: bool) {
        assert!(is_final || self.has_ended, "the search has not come that far: run it to its end");
    }

    /// Erases a search that has popped all that it marked.
    #[track_caller]
    pub fn erase(&mut self, store: &mut impl Erase<State = S>) {
        store.erase(self.pops);
        *self = Self { last_popped: None, pops: 0, has_ended: false };
    }
}

/// Whether a state that was just marked lies on a grid's border. If so, it loses that mark.
///
/// The test takes a division, so a search makes it once a state, and not for every move.
#[inline(always)]
pub fn turn_back<T: Store>(store: &mut T, state: &T::State) -> bool {
    let is_border = store.is_border(state);
    if is_border {
        *store.slot(state) = Mark::UNSEEN;
    }
    is_border
}
