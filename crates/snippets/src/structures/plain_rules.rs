//! Rules with no updates, so that a lazy structure also serves for plain folds.
//!
//! - Known as: monoid.
//! - Needs: an associative `combine`, and its identity.
//! - Time: that of the closure.
//! - Proven on: yosupo-range-reverse-range-sum.

use super::lazy_rules::Rules;

/// An identity and a `combine`.
#[derive(Clone)]
pub struct Plain<T, F> {
    pub(super) identity: T,
    pub(super) combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> Rules for Plain<T, F> {
    type Value = T;
    type Update = ();
    fn identity(&self) -> T {
        self.identity.clone()
    }
    fn combine(&self, left: T, right: T) -> T {
        (self.combine)(left, right)
    }
    fn no_update(&self) {}
    fn apply(&self, _update: (), folded: T, _len: usize) -> T {
        folded
    }
    fn compose(&self, _first: (), _then: ()) {}
}
