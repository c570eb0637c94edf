//! Disjoint sets whose joins can be undone, the latest first.
//!
//! - Known as: union-find with rollback, undoable DSU.
//! - Needs: elements `0..n`, and no rollback to a snapshot that an earlier rollback went past. It
//!   sees that only until later joins have made up for those that were undone.
//! - Time: O(log n) a call, and O(1) for each join that is undone.
//! - Proven on: the random tests.
//!
//! ```
//! let mut sets = snippets::RollbackSets::new(3);
//! sets.join(0, 1);
//! let before = sets.snapshot();
//! sets.join(1, 2);
//! sets.roll_back(before);
//! assert!(sets.same(0, 1) && !sets.same(1, 2));
//! ```

use super::bounds::check_index;
use std::fmt::{self, Debug};

/// A forest whose paths are never shortened, so that a join changes only two roots.
#[derive(Clone)]
pub struct RollbackSets {
    /// A root is its own parent.
    parents: Vec<usize>,
    sizes: Vec<usize>,
    /// The root that each successful join put under another.
    attached: Vec<usize>,
}

impl RollbackSets {
    /// Each of `0..n` alone.
    pub fn new(n: usize) -> Self {
        Self { parents: (0..n).collect(), sizes: vec![1; n], attached: Vec::new() }
    }

    /// The element that stands for the set of `element`, until the sets change.
    #[track_caller]
    pub fn root(&self, mut element: usize) -> usize {
        check_index(element, self.parents.len());
        while self.parents[element] != element {
            element = self.parents[element];
        }
        element
    }

    /// Makes one set of two, and tells whether they were apart.
    #[track_caller]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a == b {
            return false;
        }
        let (larger, smaller) = if self.sizes[a] >= self.sizes[b] { (a, b) } else { (b, a) };
        self.parents[smaller] = larger;
        self.sizes[larger] += self.sizes[smaller];
        self.attached.push(smaller);
        true
    }

    /// Whether both are in one set.
    #[track_caller]
    pub fn same(&self, a: usize, b: usize) -> bool {
        self.root(a) == self.root(b)
    }

    /// The size of the set of `element`.
    #[track_caller]
    pub fn size(&self, element: usize) -> usize {
        self.sizes[self.root(element)]
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// The number of sets.
    pub fn count(&self) -> usize {
        self.parents.len() - self.attached.len()
    }

    /// This moment, for `roll_back`.
    pub fn snapshot(&self) -> usize {
        self.attached.len()
    }

    /// Undoes every join since the snapshot.
    #[track_caller]
    pub fn roll_back(&mut self, snapshot: usize) {
        assert!(snapshot <= self.snapshot(), "an earlier rollback went past that snapshot");
        for child in self.attached.drain(snapshot..).rev() {
            self.sizes[self.parents[child]] -= self.sizes[child];
            self.parents[child] = child;
        }
    }
}

impl Debug for RollbackSets {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut groups = vec![Vec::new(); self.len()];
        (0..self.len()).for_each(|element| groups[self.root(element)].push(element));
        groups.retain(|group| !group.is_empty());
        groups.fmt(formatter)
    }
}
