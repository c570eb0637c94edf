//! The state of a search by folds in a treap or a sparse tree.
//!
//! - Known as: growing fold.
//! - Needs: a test that holds for the identity, or it panics.
//! - Time: O(1) a step.
//! - Proven on: the random tests.

use super::lazy_rules::Rules;

pub const FROM_LEFT: usize = 0;
pub const FROM_RIGHT: usize = 1;

/// A range that grows as long as its fold passes a test.
pub struct Walk<'a, R: Rules, H> {
    /// Where it starts, which is also the index of the child that it enters first.
    pub side: usize,
    folded: R::Value,
    holds: H,
    pub rules: &'a R,
}

impl<'a, R: Rules, H: FnMut(R::Value) -> bool> Walk<'a, R, H> {
    #[track_caller]
    pub fn new(side: usize, mut holds: H, rules: &'a R) -> Self {
        assert!(holds(rules.identity()), "the test must hold for an empty range");
        Self { side, folded: rules.identity(), holds, rules }
    }

    /// Takes the next `len` values if the test allows. Their fold still lacks the pending update.
    pub fn takes(&mut self, pending: &R::Update, fold: R::Value, len: usize) -> bool {
        let more = self.rules.apply(pending.clone(), fold, len);
        let longer = match self.side {
            FROM_LEFT => self.rules.combine(self.folded.clone(), more),
            _ => self.rules.combine(more, self.folded.clone()),
        };
        let passes = (self.holds)(longer.clone());
        if passes {
            self.folded = longer;
        }
        passes
    }
}
