//! Disjoint sets that know the differences between their elements' unknown values.
//!
//! - Known as: weighted union-find, DSU with potentials, parity.
//! - Needs: elements `0..n`, and signed or modular differences. For parity, use `Mint<2>`.
//! - Time: O(α(n)) a call, amortised.
//! - Proven on: yosupo-unionfind-with-potential.
//!
//! ```
//! let mut sets = snippets::PotentialSets::new(4);
//! assert!(sets.relate(0, 1, 5) && sets.relate(1, 2, -2));
//! assert_eq!((sets.difference(0, 2), sets.difference(0, 3)), (Some(3), None));
//! assert!(!sets.relate(0, 2, 4));
//! ```

use super::bounds::check_index;
use std::fmt::{self, Debug};
use std::ops::{Add, Neg};

#[derive(Clone)]
struct Element<T> {
    /// A root is its own parent.
    parent: u32,
    size: u32,
    above_parent: T,
}

/// A forest, with a tree for each set of related values.
#[derive(Clone)]
pub struct PotentialSets<T> {
    elements: Vec<Element<T>>,
}

impl<T: Copy + Default + PartialEq + Add<Output = T> + Neg<Output = T>> PotentialSets<T> {
    /// Nothing is known of the values `0..n`.
    pub fn new(n: usize) -> Self {
        let alone = |at: u32| Element { parent: at, size: 1, above_parent: T::default() };
        Self { elements: (0..n as u32).map(alone).collect() }
    }

    /// The element that stands for the set of `element`, and `value[element] - value[root]`.
    #[track_caller]
    pub fn root(&mut self, element: usize) -> (usize, T) {
        check_index(element, self.elements.len());
        let mut here = element;
        let mut above_root = T::default();
        while self.elements[here].parent as usize != here {
            // Linking to the grandparent halves the path for the next call.
            let parent = self.elements[self.elements[here].parent as usize].clone();
            let child = &mut self.elements[here];
            child.parent = parent.parent;
            child.above_parent = child.above_parent + parent.above_parent;
            above_root = above_root + child.above_parent;
            here = child.parent as usize;
        }
        (here, above_root)
    }

    /// Notes that `value[a] - value[b]` is `difference`. A contradiction gives `false`, and
    /// changes nothing.
    #[track_caller]
    pub fn relate(&mut self, a: usize, b: usize, difference: T) -> bool {
        let (root_a, above_a) = self.root(a);
        let (root_b, above_b) = self.root(b);
        let between_roots = difference + above_b + -above_a;
        if root_a == root_b {
            return between_roots == T::default();
        }
        if self.elements[root_a].size <= self.elements[root_b].size {
            self.attach(root_a, root_b, between_roots);
        } else {
            self.attach(root_b, root_a, -between_roots);
        }
        true
    }

    fn attach(&mut self, child: usize, parent: usize, above_parent: T) {
        self.elements[parent].size += self.elements[child].size;
        self.elements[child].parent = parent as u32;
        self.elements[child].above_parent = above_parent;
    }

    /// `value[a] - value[b]`, if it is known.
    #[track_caller]
    pub fn difference(&mut self, a: usize, b: usize) -> Option<T> {
        let (root_a, above_a) = self.root(a);
        let (root_b, above_b) = self.root(b);
        (root_a == root_b).then(|| above_a + -above_b)
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.elements.len()
    }

    /// The size of the set of `element`.
    #[track_caller]
    pub fn size(&mut self, element: usize) -> usize {
        let (root, _) = self.root(element);
        self.elements[root].size as usize
    }
}

/// For each element, what `root` gives.
impl<T> Debug for PotentialSets<T>
where
    T: Copy + Default + PartialEq + Add<Output = T> + Neg<Output = T> + Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut sets = self.clone();
        formatter.debug_list().entries((0..self.len()).map(|element| sets.root(element))).finish()
    }
}
