//! What the searches share: marking a state, and catching a missing restart or an early question.
//!
//! - Known as: search checks.
//! - Needs: a call at each push and each pop.
//! - Time: O(1) a call. A submission and a paste lack the checks at a push.
//! - Proven on: each misuse, in the tests.

use super::cost::Cost;
use super::store::{Erase, Mark, Store};
#[cfg(not(feature = "submission"))]
use std::sync::atomic::{AtomicBool, Ordering};

/// How far a search has come.
#[derive(Default)]
pub struct Guard {
    pops: usize,
    is_under_way: bool,
    /// Whether its very first source had a mark already.
    #[cfg(not(feature = "submission"))]
    had_marked_source: bool,
    /// Whether it was asked for a distance after its end.
    #[cfg(not(feature = "submission"))]
    has_answered: AtomicBool,
}

impl Guard {
    /// Panics where a search needed a `restart` and got none.
    #[cfg(not(feature = "submission"))]
    #[inline]
    #[track_caller]
    pub fn before_push<T: Store>(&mut self, store: &T, state: &T::State) {
        if !self.is_under_way {
            self.is_under_way = true;
            let is_marked = store.get(state) != Mark::UNSEEN;
            self.had_marked_source |= is_marked && self.pops == 0;
            let is_stale = is_marked && *self.has_answered.get_mut();
            assert!(!is_stale, "the search before has seen this source: call `restart` first");
        }
    }

    /// Notes what a pop gives, and tells the store.
    #[inline(always)]
    pub fn popped<T: Store>(&mut self, store: &mut T, state: Option<&T::State>) {
        store.popped(state);
        self.pops += usize::from(state.is_some());
        self.is_under_way = state.is_some();
    }

    /// Panics unless a distance `is_final`, as all are once the search has run to its end.
    #[track_caller]
    pub fn before_answer(&self, is_final: bool) {
        let is_known = is_final || !self.is_under_way;
        assert!(is_known, "the search has not come that far: run it to its end");
        #[cfg(not(feature = "submission"))]
        {
            let was_blank = !self.had_marked_source;
            assert!(was_blank, "the store was not blank: use `Dense::new` or `grid.unseen()`");
            self.has_answered.store(!self.is_under_way, Ordering::Relaxed);
        }
    }

    /// Erases a search that has popped all that it marked.
    #[track_caller]
    pub fn erase(&mut self, store: &mut impl Erase) {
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

/// Gives a state the distance `before + cost`, and returns it, if that improves on what it has.
#[inline(always)]
#[track_caller]
pub fn relax<C: Cost, T: Store<Mark = C>>(
    store: &mut T,
    state: &T::State,
    before: C,
    cost: C,
) -> Option<C> {
    let distance = before.plus(cost)?;
    let best = store.slot(state);
    if !distance.improves(*best) {
        return None;
    }
    *best = distance;
    if turn_back(store, state) {
        return None;
    }
    store.pushed(state, true);
    #[cfg(not(feature = "submission"))]
    store.relaxed();
    Some(distance)
}
