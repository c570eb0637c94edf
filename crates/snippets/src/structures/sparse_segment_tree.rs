//! Folds of ranges while single values change, over a huge range that starts as the identity.
//!
//! It keeps only the leaves that were set, and the nodes that have two children.
//!
//! - Known as: dynamic segment tree, compressed segment tree, dynamic segtree, sparse segtree.
//! - Needs: what `segment_tree` does.
//! - Time: O(log n) a call, and about O(log k) after k random indices were set.
//! - Memory: two values and 40 bytes for each index that was set.
//! - Proven on: yosupo-point-set-range-composite-large-array.
//!
//! ```
//! use snippets::SparseSegmentTree;
//!
//! // With its type written out like this, it can be passed to a function.
//! let mut tree: SparseSegmentTree<i64> = SparseSegmentTree::new(1 << 60, 0, |a, b| a + b);
//! tree.set(1_000_000_000_000, 10);
//! tree.set(7, 3);
//! assert_eq!((tree.fold(5..), tree.get(8), tree.max_right(0, |sum| sum < 3)), (13, 0, 7));
//! ```

use super::bounds::{check_index, indices};
use std::fmt::{self, Debug};
use std::ops::{Range, RangeBounds};

#[derive(Clone)]
struct Node<T> {
    /// The least and the greatest index beneath it. They are equal in a leaf.
    first: usize,
    last: usize,
    /// Their indices part at the highest bit in which those two differ.
    children: [u32; 2],
    fold: T,
}

/// A binary trie of indices. `SparseSegmentTree<T>` takes a closure that captures nothing.
#[derive(Clone)]
pub struct SparseSegmentTree<T, F = fn(T, T) -> T> {
    len: usize,
    /// The root is node 0. It starts as a leaf for the index 0.
    nodes: Vec<Node<T>>,
    identity: T,
    combine: F,
}

/// The number of low bits that must go for two indices to be equal.
fn bits_apart(a: usize, b: usize) -> u32 {
    usize::BITS - (a ^ b).leading_zeros()
}

impl<T: Clone, F: Fn(T, T) -> T> SparseSegmentTree<T, F> {
    /// Starts from `len` copies of the identity.
    pub fn new(len: usize, identity: T, combine: F) -> Self {
        let root = Node { first: 0, last: 0, children: [0; 2], fold: identity.clone() };
        Self { len, nodes: vec![root], identity, combine }
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.len
    }

    /// One value.
    #[track_caller]
    pub fn get(&self, at: usize) -> T {
        check_index(at, self.len);
        self.fold(at..=at)
    }

    /// Replaces one value.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: T) {
        check_index(at, self.len);
        self.set_below(0, Node { first: at, last: at, children: [0; 2], fold: value });
    }

    fn set_below(&mut self, node: usize, leaf: Node<T>) {
        let Node { first, last, mut children, .. } = self.nodes[node];
        let (at, free_bits) = (leaf.first, bits_apart(first, last));
        if bits_apart(first, at) > free_bits {
            // The node moves down, to be the sibling of the new leaf.
            let moved = self.nodes.len() as u32;
            self.nodes.extend([self.nodes[node].clone(), leaf]);
            children = if first < at { [moved, moved + 1] } else { [moved + 1, moved] };
        } else if free_bits > 0 {
            self.set_below(children[at >> (free_bits - 1) & 1] as usize, leaf);
        } else {
            self.nodes[node] = leaf;
            return;
        }
        let [left, right] = children.map(|child| self.nodes[child as usize].fold.clone());
        let fold = (self.combine)(left, right);
        self.nodes[node] = Node { first: first.min(at), last: last.max(at), children, fold };
    }

    /// The values of a range, combined from left to right.
    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        self.fold_below(0, &indices(range, self.len))
    }

    fn fold_below(&self, node: u32, range: &Range<usize>) -> T {
        let Node { first, last, children: [left, right], ref fold } = self.nodes[node as usize];
        if last < range.start || range.end <= first {
            self.identity.clone()
        } else if range.start <= first && last < range.end {
            fold.clone()
        } else {
            (self.combine)(self.fold_below(left, range), self.fold_below(right, range))
        }
    }

    /// The greatest `end` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn max_right(&self, start: usize, holds: impl FnMut(T) -> bool) -> usize {
        self.first_failure(indices(start.., self.len), 0, holds).unwrap_or(self.len)
    }

    /// The least `start` for which `holds(fold(start..end))`.
    #[track_caller]
    pub fn min_left(&self, end: usize, holds: impl FnMut(T) -> bool) -> usize {
        self.first_failure(indices(..end, self.len), 1, holds).map_or(0, |at| at + 1)
    }

    /// The index at which the test fails, on a walk over a range from its side 0 or 1.
    #[track_caller]
    fn first_failure<H>(&self, range: Range<usize>, side: usize, mut holds: H) -> Option<usize>
    where
        H: FnMut(T) -> bool,
    {
        let mut folded = self.identity.clone();
        assert!(holds(folded.clone()), "the test must hold for an empty range");
        let mut waiting = vec![0];
        while let Some(node) = waiting.pop() {
            let Node { first, last, children, ref fold } = self.nodes[node as usize];
            if last < range.start || range.end <= first {
                continue;
            }
            if range.start <= first && last < range.end {
                let longer = match side {
                    0 => (self.combine)(folded.clone(), fold.clone()),
                    _ => (self.combine)(fold.clone(), folded.clone()),
                };
                if holds(longer.clone()) {
                    folded = longer;
                    continue;
                }
                if first == last {
                    return Some(first);
                }
            }
            waiting.extend([children[1 - side], children[side]]);
        }
        None
    }
}

/// The values that are not the identity, each under its index.
impl<T: Debug + PartialEq, F> Debug for SparseSegmentTree<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let is_shown = |node: &&Node<T>| node.first == node.last && node.fold != self.identity;
        let mut leaves: Vec<&Node<T>> = self.nodes.iter().filter(is_shown).collect();
        leaves.sort_unstable_by_key(|leaf| leaf.first);
        formatter.debug_map().entries(leaves.iter().map(|leaf| (leaf.first, &leaf.fold))).finish()
    }
}
