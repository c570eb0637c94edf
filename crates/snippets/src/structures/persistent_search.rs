//! Searches by folds in a persistent tree, also in several versions at once.
//!
//! Let each version count the values of a prefix of some sequence. Then two versions tell the k-th
//! smallest value of a range, as below, and four tell that of a path in a tree.
//!
//! - Known as: chairman tree, HJT, walk on a persistent tree.
//! - Needs: a test that holds for the identity, and stays false once it fails.
//! - Time: O(log n) for each version.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::PersistentTree;
//!
//! let mut counts = PersistentTree::without_updates([0; 10], 0, |a, b| a + b);
//! let mut versions = vec![counts.clone()];
//! for value in [7, 2, 9, 5] {
//!     counts.set(value, counts.get(value) + 1);
//!     versions.push(counts.clone());
//! }
//! let (ends, k) = ([&versions[1], &versions[4]], 1);
//! assert_eq!(PersistentTree::max_right_among(ends, 0, |[old, new]| new - old <= k), 5);
//! ```

use super::bounds::indices;
use super::lazy_rules::Rules;
use super::persistent_nodes::Nodes;
use super::persistent_tree::PersistentTree;
use super::subtree::Subtree;
use super::walk::{FROM_LEFT, FROM_RIGHT};
use std::array::from_fn;
use std::ops::Range;

impl<R: Rules> PersistentTree<R> {
    /// The greatest `end` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn max_right(&self, start: usize, mut holds: impl FnMut(R::Value) -> bool) -> usize {
        Self::max_right_among([self], start, |[folded]| holds(folded))
    }

    /// The least `start` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn min_left(&self, end: usize, mut holds: impl FnMut(R::Value) -> bool) -> usize {
        let range = indices(..end, self.len());
        let failure = Self::first_failure([self], range, FROM_RIGHT, |[folded]| holds(folded));
        failure.map_or(0, |at| at + 1)
    }

    /// The greatest `end` for which the folds of `start..end` in these versions pass the test.
    #[track_caller]
    pub fn max_right_among<const N: usize>(
        versions: [&Self; N],
        start: usize,
        holds: impl FnMut([R::Value; N]) -> bool,
    ) -> usize {
        let len = versions[0].len();
        Self::first_failure(versions, indices(start.., len), FROM_LEFT, holds).unwrap_or(len)
    }

    #[track_caller]
    fn first_failure<const N: usize>(
        versions: [&Self; N],
        range: Range<usize>,
        side: usize,
        mut holds: impl FnMut([R::Value; N]) -> bool,
    ) -> Option<usize> {
        for version in versions {
            version.check_version(versions[0]);
        }
        let nodes = &*versions[0].nodes.borrow();
        let folds = from_fn(|_| nodes.rules.identity());
        assert!(holds(folds.clone()), "the test must hold for an empty range");
        let roots = versions.map(|tree| (tree.root, nodes.rules.no_update()));
        Search { nodes, range, side, folds, holds }.enter(roots)
    }
}

/// A walk over a range from one side, with the folds of what it has passed.
struct Search<'a, R: Rules, H, const N: usize> {
    nodes: &'a Nodes<R>,
    range: Range<usize>,
    side: usize,
    folds: [R::Value; N],
    holds: H,
}

/// A subtree, and the update that is pending above it.
type View<U> = (Subtree, U);

impl<R: Rules, H: FnMut([R::Value; N]) -> bool, const N: usize> Search<'_, R, H, N> {
    /// The index within these subtrees at which the test fails, if it does.
    fn enter(&mut self, views: [View<R::Update>; N]) -> Option<usize> {
        let block = views[0].0;
        let overlap = block.overlap(&self.range);
        if overlap == 0 {
            return None;
        }
        if overlap == block.len() {
            let longer = from_fn(|at| self.extended(self.folds[at].clone(), &views[at]));
            if (self.holds)(longer.clone()) {
                self.folds = longer;
                return None;
            }
            if block.len() == 1 {
                return Some(block.start);
            }
        }
        let sides = [self.side, 1 - self.side];
        sides.iter().find_map(|&side| self.enter(from_fn(|at| self.child(&views[at], side))))
    }

    fn extended(&self, folded: R::Value, (tree, above): &View<R::Update>) -> R::Value {
        let rules = &self.nodes.rules;
        let more = rules.apply(above.clone(), self.nodes.whole_fold(tree.node), tree.len());
        match self.side {
            FROM_LEFT => rules.combine(folded, more),
            _ => rules.combine(more, folded),
        }
    }

    fn child(&self, (tree, above): &View<R::Update>, side: usize) -> View<R::Update> {
        let pending = self.nodes.after(self.nodes.pending(*tree), above.clone());
        (self.nodes.children(*tree)[side], pending)
    }
}
