//! Searches by folds in a treap, lazy or not.
//!
//! - Known as: binary search on a treap.
//! - Needs: a test that holds for the identity, and stays false once it fails.
//! - Time: O(log n).
//! - Proven on: the random tests.
//!
//! ```
//! // In a sorted sequence whose folds are maxima, a search finds the place of a value.
//! let mut sorted = snippets::Treap::new([1, 4, 9], i32::MIN, i32::max);
//! sorted.insert(sorted.max_right(0, |max| max < 5), 5);
//! assert_eq!((sorted.remove(2), sorted.get(2), sorted.min_left(2, |max| max < 9)), (5, 9, 0));
//! ```

use super::bounds::indices;
use super::lazy_rules::Rules;
use super::treap::Rope;
use super::treap_nodes::{parts_beside, Tree};
use super::walk::{Walk, FROM_LEFT, FROM_RIGHT};
use std::ops::Range;

impl<R: Rules, const IS_LAZY: bool> Rope<R, IS_LAZY> {
    /// The greatest `end` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn max_right(&self, start: usize, holds: impl FnMut(R::Value) -> bool) -> usize {
        let range = indices(start.., self.len());
        let mut walk = Walk::new(FROM_LEFT, holds, &self.rules);
        start + reach(&self.root, range, 0, self.rules.no_update(), &mut walk)
    }

    /// The least `start` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn min_left(&self, end: usize, holds: impl FnMut(R::Value) -> bool) -> usize {
        let range = indices(..end, self.len());
        let mut walk = Walk::new(FROM_RIGHT, holds, &self.rules);
        end - reach(&self.root, range, 0, self.rules.no_update(), &mut walk)
    }
}

/// How many values of a range the walk takes within a tree. A direction and an update are pending.
fn reach<R: Rules, H: FnMut(R::Value) -> bool>(
    tree: &Tree<R>,
    range: Range<usize>,
    direction: u8,
    update: R::Update,
    walk: &mut Walk<R, H>,
) -> usize {
    let len = range.len();
    if len == 0 {
        return 0;
    }
    if len == tree.len() && walk.takes(&update, tree.whole_fold(direction), len) {
        return len;
    }
    let (children, value, direction) = tree.read(direction);
    let update = match tree.pending.clone() {
        Some(earlier) => walk.rules.compose(earlier, update),
        None => update,
    };
    let (own, near, far) = (children[0].len(), walk.side, 1 - walk.side);
    let parts = parts_beside(own, &range);
    let mut count = reach(children[near], parts[near].clone(), direction, update.clone(), walk);
    if count < parts[near].len() {
        return count;
    }
    if range.contains(&own) {
        if !walk.takes(&update, value.clone(), 1) {
            return count;
        }
        count += 1;
    }
    count + reach(children[far], parts[far].clone(), direction, update, walk)
}
