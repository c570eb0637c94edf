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
use std::sync::atomic::{AtomicBool, Ordering};

/// Whether to make the checks that cost time in a hot loop. The bundler turns them off.
#[cfg(not(feature = "submission"))]
pub const CHECKS: bool = true;
#[cfg(feature = "submission")]
#[doc(hidden)]
pub const CHECKS: bool = false;

/// How far a search has come.
#[derive(Default)]
#[cfg_attr(feature = "submission", allow(dead_code))]
pub struct Guard<S> {
    /// Only kept with `CHECKS`.
    last_popped: Option<S>,
    pops: usize,
    is_under_way: bool,
    /// Whether its first source had a mark already.
    had_marked_source: bool,
    /// Whether it was asked for a distance after its end.
    has_answered: AtomicBool,
}

impl<S: Clone> Guard<S> {
    /// With `CHECKS`, panics where a search needed a `restart` and got none.
    #[cfg(not(feature = "submission"))]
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

    /// A submission does not even carry the code.
    #[cfg(feature = "submission")]
    pub fn before_push(&mut self, _store: &impl Store<State = S>, _state: &S) {}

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
        let has_refused_all = self.had_marked_source && self.pops == 0;
        assert!(!has_refused_all, "the store was not blank: use `Dense::new` or `grid.unseen()`");
        if !is_final {
            self.require_end();
        }
        self.has_answered.store(!self.is_under_way, Ordering::Relaxed);
    }

    /// Erases a search that has popped all that it marked.
    #[track_caller]
    pub fn erase(&mut self, store: &mut impl Erase<State = S>)
    where
        S: Default,
    {
        store.erase(self.pops);
        *self = Self::default();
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
