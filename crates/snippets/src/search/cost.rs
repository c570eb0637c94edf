//! Costs that add up, and the step that offers a state a better distance.
//!
//! - Needs: sums below the infinity of their type. A larger one panics.
//! - Time: O(1).
//! - Proven on: yosupo-shortest-path, acwing-179.
//!
//! ```
//! use snippets::{cost::relax, Dense};
//!
//! let mut distances = Dense::<usize, u64>::new(1);
//! assert_eq!(relax(&mut distances, &0, 3, 4), Some(7));
//! assert_eq!(relax(&mut distances, &0, 3, 5), None);
//! ```

use super::guard::turn_back;
use super::store::{Distance, Store, INF, INF64};

/// The cost of a move, or of a path.
pub trait Cost: Distance + Ord {
    /// The cost of staying put.
    const ZERO: Self;

    /// This distance after one more move. Panics if that is too large.
    #[track_caller]
    fn plus(self, cost: Self) -> Self;
}

impl Cost for u32 {
    const ZERO: u32 = 0;

    #[inline]
    fn plus(self, cost: u32) -> u32 {
        let sum = self.saturating_add(cost);
        assert!(sum < INF, "the distance {} + {} is not below `INF`", self, cost);
        sum
    }
}

/// A cost of `INF64`, `i64::MAX` or `u64::MAX` stands for a move that does not exist.
impl Cost for u64 {
    const ZERO: u64 = 0;

    #[inline]
    fn plus(self, cost: u64) -> u64 {
        let sum = self.saturating_add(cost);
        if sum >= INF64 && ![INF64, i64::MAX as u64, u64::MAX].contains(&cost) {
            panic!(
                "the distance {} + {} is not below `INF64`, or the cost was negative",
                self, cost
            );
        }
        sum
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
    let distance = before.plus(cost);
    let best = store.slot(state);
    if distance >= *best {
        return None;
    }
    *best = distance;
    if turn_back(store, state) {
        return None;
    }
    store.relaxed(state);
    Some(distance)
}
