//! What every search does to catch a misuse: a missing restart, or a question asked too soon.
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
#[cfg(not(feature = "submission"))]
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether to make the checks that cost time in a hot loop. The bundler turns them off.
#[cfg(not(feature = "submission"))]
pub const CHECKS: bool = true;
/// A submission makes none of them.
#[cfg(feature = "submission")]
pub const CHECKS: bool = false;

/// How far a search has come.
#[derive(Default)]
pub struct Guard<S> {
    /// Only kept with `CHECKS`.
    last_popped: Option<S>,
    pops: usize,
    is_under_way: bool,
    /// Whether its first source had a mark already.
    #[cfg(not(feature = "submission"))]
    had_marked_source: bool,
    /// Whether it was asked for a distance after its end.
    #[cfg(not(feature = "submission"))]
    has_answered: AtomicBool,
}

impl<S: Clone + Default> Guard<S> {
    /// Notes what a pop gives, and tells the store.
    #[inline(always)]
    pub fn popped(&mut self, store: &mut impl Store<State = S>, state: Option<&S>) {
        store.popped(state);
        self.pops += usize::from(state.is_some());
        self.is_under_way = state.is_some();
        if CHECKS {
            self.last_popped = state.cloned();
        }
    }

    /// Panics unless the search has run to its end.
    #[track_caller]
    pub fn require_end(&self) {
        assert!(!self.is_under_way, "the search has not come that far: run it to its end");
    }

    /// Panics unless a distance `is_final`, as all are once the search has run to its end.
    #[track_caller]
    pub fn before_answer(&self, is_final: bool) {
        if !is_final {
            self.require_end();
        }
        self.note_answer();
    }

    /// Erases a search that has popped all that it marked.
    #[track_caller]
    pub fn erase(&mut self, store: &mut impl Erase<State = S>) {
        store.erase(self.pops);
        *self = Self::default();
    }
}

#[cfg(not(feature = "submission"))]
impl<S> Guard<S> {
    /// With `CHECKS`, panics where a search needed a `restart` and got none.
    #[inline]
    #[track_caller]
    pub fn before_push(&mut self, store: &impl Store<State = S>, state: &S) {
        if !CHECKS {
            return;
        }
        if let Some(here) = &self.last_popped {
            let is_marked = store.get(here) != Mark::UNSEEN;
            assert!(is_marked, "the store was reset in mid-search: call the search's `restart`");
        } else if !self.is_under_way {
            self.is_under_way = true;
            self.had_marked_source = store.get(state) != Mark::UNSEEN;
            let is_stale = self.had_marked_source && *self.has_answered.get_mut();
            assert!(!is_stale, "the search before has seen this source: call `restart` first");
        }
    }

    #[track_caller]
    fn note_answer(&self) {
        let has_refused_all = self.had_marked_source && self.pops == 0 && !self.is_under_way;
        assert!(!has_refused_all, "the store was not blank: use `Dense::new` or `grid.unseen()`");
        self.has_answered.store(!self.is_under_way, Ordering::Relaxed);
    }
}

/// A submission does not even carry that code.
#[cfg(feature = "submission")]
impl<S> Guard<S> {
    /// Does nothing.
    pub fn before_push(&mut self, _store: &impl Store<State = S>, _state: &S) {}

    fn note_answer(&self) {}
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
