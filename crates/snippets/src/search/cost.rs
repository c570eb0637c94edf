//! Costs that add up, and tell whether they improve on a distance.
//!
//! - Known as: edge relaxation.
//! - Needs: distances that fit their type. A sum that improves nothing may be of any size.
//! - Time: O(1).
//! - Proven on: yosupo-shortest-path, acwing-179.

use super::marks::{Distance, INF64};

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
    #[inline]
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
