//! Searches by folds in a sparse tree.
//!
//! - Known as: binary search on a sparse tree.
//! - Needs: a test that holds for the identity, and stays false once it fails.
//! - Time: O(log n).
//! - Proven on: the random tests.
//!
//! ```
//! let mut free = snippets::SparseTree::for_sum(1_000_000_000, 1_i64);
//! free.assign(10..500, 0);
//! assert_eq!((free.max_right(0, |sum| sum <= 20), free.min_left(600, |sum| sum < 5)), (510, 596));
//! ```

use super::bounds::indices;
use super::lazy_rules::Rules;
use super::sparse_nodes::Runs;
use super::sparse_tree::SparseTree;
use super::subtree::Subtree;
use super::walk::{Walk, FROM_LEFT, FROM_RIGHT};
use std::ops::Range;

impl<R: Rules> SparseTree<R> {
    /// The greatest `end` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn max_right(&self, start: usize, holds: impl FnMut(R::Value) -> bool) -> usize {
        let range = indices(start.., self.len());
        let mut walk = Walk::new(FROM_LEFT, holds, &self.runs.rules);
        start + self.runs.reach(self.root, &range, self.runs.rules.no_update(), &mut walk)
    }

    /// The least `start` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn min_left(&self, end: usize, holds: impl FnMut(R::Value) -> bool) -> usize {
        let range = indices(..end, self.len());
        let mut walk = Walk::new(FROM_RIGHT, holds, &self.runs.rules);
        end - self.runs.reach(self.root, &range, self.runs.rules.no_update(), &mut walk)
    }
}

impl<R: Rules> Runs<R> {
    /// How many values of a range the walk takes within a tree, above which an update is pending.
    fn reach<H>(
        &self,
        tree: Subtree,
        range: &Range<usize>,
        above: R::Update,
        walk: &mut Walk<R, H>,
    ) -> usize
    where
        H: FnMut(R::Value) -> bool,
    {
        let (node, len) = (self.node(tree.node), tree.overlap(range));
        if len == 0 {
            return 0;
        }
        if len == tree.len() && walk.takes(&above, node.fold.clone(), len) {
            return len;
        }
        let above = self.rules.compose(node.pending.clone(), above);
        if let Some(children) = self.children(tree) {
            let (near, far) = (children[walk.side], children[1 - walk.side]);
            let count = self.reach(near, range, above.clone(), walk);
            if count < near.overlap(range) {
                return count;
            }
            return count + self.reach(far, range, above, walk);
        }
        // In a leaf, it takes what the test allows, by powers of two. That is never the whole run.
        let (mut count, most) = (0, len.min(tree.len() - 1));
        for (bit, power) in self.powers.iter().enumerate().rev() {
            let step = 1 << bit;
            if step <= most - count && walk.takes(&above, power.clone(), step) {
                count += step;
            }
        }
        count
    }
}
