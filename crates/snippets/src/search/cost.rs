//! Costs that add up, and the step that offers a state a better distance.
//!
//! - Known as: edge relaxation.
//! - Needs: distances that fit their type. A sum that improves nothing may be of any size.
//! - Time: O(1).
//! - Proven on: yosupo-shortest-path, acwing-179.

use super::guard::turn_back;
use super::store::{Distance, Store, INF64};

/// The cost of a move, or of a path.
pub trait Cost: Distance + Ord {
    /// The cost of staying put.
    const ZERO: Self;

    /// This distance after one more move, unless the cost stands for no move. It saturates.
    #[track_caller]
    fn plus(self, cost: Self) -> Option<Self>;

    /// Whether it has not saturated, and cannot pass for the mark of an unseen state.
    fn fits(self) -> bool;

    /// Whether this offer is better than what a state has. Panics if it is, but does not fit.
    #[inline(always)]
    #[track_caller]
    fn improves(self, best: Self) -> bool {
        let is_better = self < best || best == Self::UNSEEN;
        assert!(!is_better || self.fits(), "a distance is too large for its type");
        is_better
    }
}

impl Cost for u64 {
    const ZERO: u64 = 0;

    #[inline]
    fn plus(self, cost: u64) -> Option<u64> {
        if cost >= INF64 {
            assert!(cost <= i64::MAX as u64, "the cost {} is negative", cost as i64);
            if cost == INF64 || cost == i64::MAX as u64 {
                return None;
            }
        }
        Some(self.saturating_add(cost))
    }

    #[inline]
    fn fits(self) -> bool {
        self != INF64 && self != u64::MAX
    }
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
