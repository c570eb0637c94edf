//! An `f64` with a total order, for sorting, heaps, sets and `max`.
//!
//! - Known as: ordered float, total order.
//! - Needs: no NaN. Ordering one panics.
//! - Time: O(1).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::Real;
//!
//! let mut heap = std::collections::BinaryHeap::from([Real(0.5), Real(2.5)]);
//! assert_eq!(heap.pop(), Some(Real(2.5)));
//! ```

use std::cmp::Ordering;

/// `.0` is the number. The two zeros are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Real(pub f64);

impl Eq for Real {}

impl Ord for Real {
    #[inline]
    #[track_caller]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.partial_cmp(&other.0).expect("a `Real` is NaN")
    }
}

impl PartialOrd for Real {
    #[inline]
    #[track_caller]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
