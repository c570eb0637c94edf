//! The Cartesian tree of a sequence: the least value is the root, above the trees of its two sides.
//!
//! - Known as: min-heap tree, largest rectangle in a histogram.
//! - Needs: fewer than 2³² values. Among equal ones, the first stands highest.
//! - Time: O(n) to build and for `ranges` and `order`, and O(1) for the rest.
//! - Proven on: yosupo-cartesian-tree.
//!
//! ```
//! let tree = snippets::CartesianTree::for_min(&[3, 1, 4, 2]);
//! assert_eq!((tree.root(), tree.parent(2)), (Some(1), Some(3)));
//! assert_eq!(tree.children(1), [Some(0), Some(3)]);
//! assert_eq!(tree.ranges(), [0..1, 0..4, 2..3, 2..4]);
//! ```

use super::bounds::check_index;
use std::fmt::{self, Debug};
use std::ops::Range;

const NONE: u32 = u32::MAX;

fn index(link: u32) -> Option<usize> {
    (link != NONE).then_some(link as usize)
}

/// A binary tree whose vertices are the indices of the values.
#[derive(Clone)]
pub struct CartesianTree {
    root: u32,
    parents: Vec<u32>,
    children: Vec<[u32; 2]>,
}

impl CartesianTree {
    /// The tree with the least value as its root.
    pub fn for_min<T: PartialOrd>(values: &[T]) -> Self {
        Self::build(values, T::lt)
    }

    /// The tree with the greatest value as its root.
    pub fn for_max<T: PartialOrd>(values: &[T]) -> Self {
        Self::build(values, T::gt)
    }

    fn build<T>(values: &[T], is_above: impl Fn(&T, &T) -> bool) -> Self {
        let n = values.len();
        let mut tree = Self { root: NONE, parents: vec![NONE; n], children: vec![[NONE; 2]; n] };
        for (at, value) in values.iter().enumerate() {
            // The new value climbs from the one before it, and what it passes becomes its left child.
            let (mut above, mut passed) = ((at as u32).wrapping_sub(1), NONE);
            while above != NONE && is_above(value, &values[above as usize]) {
                (above, passed) = (tree.parents[above as usize], above);
            }
            (tree.parents[at], tree.children[at][0]) = (above, passed);
            if let Some(passed) = index(passed) {
                tree.parents[passed] = at as u32;
            }
            match index(above) {
                Some(above) => tree.children[above][1] = at as u32,
                None => tree.root = at as u32,
            }
        }
        tree
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// The index of the best value, unless there are no values.
    pub fn root(&self) -> Option<usize> {
        index(self.root)
    }

    /// The index above, which the root lacks.
    #[inline]
    #[track_caller]
    pub fn parent(&self, at: usize) -> Option<usize> {
        check_index(at, self.len());
        index(self.parents[at])
    }

    /// The left and the right index below.
    #[track_caller]
    pub fn children(&self, at: usize) -> [Option<usize>; 2] {
        check_index(at, self.len());
        self.children[at].map(index)
    }

    /// All indices, each parent before its children.
    pub fn order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = self.root().into_iter().collect();
        for done in 0..self.len() {
            order.extend(self.children(order[done]).iter().flatten());
        }
        order
    }

    /// For each index, its subtree: the widest range in which it is the first best value.
    pub fn ranges(&self) -> Vec<Range<usize>> {
        let mut ranges = vec![0..self.len(); self.len()];
        for at in self.order() {
            let Some(parent) = self.parent(at) else { continue };
            let Range { start, end } = ranges[parent];
            ranges[at] = if at < parent { start..parent } else { parent + 1..end };
        }
        ranges
    }
}

/// The parent of each index.
impl Debug for CartesianTree {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len()).map(|at| self.parent(at))).finish()
    }
}
