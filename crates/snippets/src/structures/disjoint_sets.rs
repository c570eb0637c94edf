//! Disjoint sets that can be joined, with their sizes.
//!
//! - Known as: union-find, DSU, UF.
//! - Needs: elements `0..n`, with n below 2³¹.
//! - Time: O(α(n)) a call, amortised.
//! - Proven on: yosupo-unionfind, yosupo-minimum-spanning-tree.
//!
//! ```
//! let mut sets = snippets::DisjointSets::new(4);
//! assert!(sets.join(0, 2) && !sets.join(2, 0));
//! assert_eq!((sets.same(0, 2), sets.size(2), sets.count()), (true, 2, 3));
//! assert_eq!(sets.groups(), [vec![0, 2], vec![1], vec![3]]);
//! ```

use super::bounds::check_index;
use std::fmt::{self, Debug};

/// A forest, with a tree for each set.
#[derive(Clone)]
pub struct DisjointSets {
    /// An element's parent, or minus the size of its set if it is a root.
    links: Vec<i32>,
    count: usize,
}

impl DisjointSets {
    /// Each of `0..n` alone.
    pub fn new(n: usize) -> Self {
        Self { links: vec![-1; n], count: n }
    }

    /// The element that stands for the set of `element`, until the next `join`.
    #[inline]
    #[track_caller]
    pub fn root(&mut self, element: usize) -> usize {
        check_index(element, self.links.len());
        let mut here = element;
        while self.links[here] >= 0 {
            let parent = self.links[here] as usize;
            if self.links[parent] < 0 {
                return parent;
            }
            // Linking to the grandparent halves the path for the next call.
            self.links[here] = self.links[parent];
            here = self.links[parent] as usize;
        }
        here
    }

    /// Makes one set of two, and tells whether they were apart.
    #[inline]
    #[track_caller]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a == b {
            return false;
        }
        let (larger, smaller) = if self.links[a] <= self.links[b] { (a, b) } else { (b, a) };
        self.links[larger] += self.links[smaller];
        self.links[smaller] = larger as i32;
        self.count -= 1;
        true
    }

    /// Whether both are in one set.
    #[inline]
    #[track_caller]
    pub fn same(&mut self, a: usize, b: usize) -> bool {
        self.root(a) == self.root(b)
    }

    /// The size of the set of `element`.
    #[track_caller]
    pub fn size(&mut self, element: usize) -> usize {
        let root = self.root(element);
        -self.links[root] as usize
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// The number of sets.
    pub fn count(&self) -> usize {
        self.count
    }

    /// All sets, each ascending, in the order of their least elements. It takes O(n).
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        let mut group_of_root: Vec<Option<usize>> = vec![None; self.links.len()];
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for element in 0..self.links.len() {
            let group = *group_of_root[self.root(element)].get_or_insert(groups.len());
            if group == groups.len() {
                groups.push(Vec::new());
            }
            groups[group].push(element);
        }
        groups
    }
}

// Other snippets do without the rest.

impl Debug for DisjointSets {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.clone().groups().fmt(formatter)
    }
}
