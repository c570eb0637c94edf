//! Searches by folds in a treap, lazy or not.
//!
//! In a sorted sequence whose folds are maxima, `max_right(0, |max| max < x)` is the place for x.
//!
//! - Known as: binary search on a treap.
//! - Needs: a test that holds for the identity, and stays false once it fails.
//! - Time: O(log n).
//! - Proven on: the random tests.
//!
//! ```
//! let mut sequence = snippets::Treap::new([3, 1, 4, 1], 0, |a, b| a + b);
//! assert_eq!((sequence.max_right(1, |sum| sum <= 5), sequence.min_left(4, |sum| sum < 5)), (3, 3));
//! ```

use super::lazy_rules::Rules;
use super::treap::Rope;
use super::treap_nodes::{Node, Tree};
use std::ops::RangeBounds;

impl<R: Rules, const IS_LAZY: bool> Rope<R, IS_LAZY> {
    /// The greatest `end` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn max_right(&mut self, start: usize, holds: impl FnMut(R::Value) -> bool) -> usize {
        start + self.reach(start.., 0, holds)
    }

    /// The least `start` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn min_left(&mut self, end: usize, holds: impl FnMut(R::Value) -> bool) -> usize {
        end - self.reach(..end, 1, holds)
    }

    /// How many values of a range pass the test together, from its side 0 or 1.
    #[track_caller]
    fn reach<H>(&mut self, range: impl RangeBounds<usize>, side: usize, mut holds: H) -> usize
    where
        H: FnMut(R::Value) -> bool,
    {
        assert!(holds(self.rules.identity()), "the test must hold for an empty range");
        let mut count = 0;
        self.edit(range, |part, _, rules| {
            count = reach(part, side, rules.identity(), holds, rules)
        });
        count
    }
}

/// The same for a whole tree, after values whose fold is `folded`.
fn reach<R: Rules>(
    tree: &mut Tree<R>,
    side: usize,
    folded: R::Value,
    mut holds: impl FnMut(R::Value) -> bool,
    rules: &R,
) -> usize {
    if tree.len() == 0 {
        return 0;
    }
    let extend = |a, b| if side == 0 { rules.combine(a, b) } else { rules.combine(b, a) };
    let mut root = tree.open(rules);
    let Node { children, value } = &mut *root;
    let longer = extend(extend(folded.clone(), children[side].whole_fold(0)), value.clone());
    let count = if holds(longer.clone()) {
        children[side].len() + 1 + reach(&mut children[1 - side], side, longer, holds, rules)
    } else {
        reach(&mut children[side], side, folded, holds, rules)
    };
    *tree = Tree::above(root, rules);
    count
}
