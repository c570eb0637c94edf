//! The palindromic tree: every distinct palindrome of a text, with what lies inside it and ends it.
//!
//! The palindromes are numbered from 0, in the order in which they first end. The empty string does
//! not count.
//!
//! - Known as: eertree, palindromic automaton, PAM, distinct palindromes, palindromic tree.
//! - Needs: a string, or a slice of bytes, chars or integers.
//! - Time: O(1) a letter, amortised. `counts` takes O(n).
//! - Memory: at most n palindromes, and about 50 bytes for each, whatever the alphabet.
//! - Proven on: yosupo-eertree.
//!
//! ```
//! use snippets::PalindromeTree;
//!
//! let tree: PalindromeTree<u8> = PalindromeTree::new("abab");
//! let bab = tree.longest_ending_at(3);
//! assert_eq!((tree.palindrome_count(), tree.range(bab)), (4, 1..4));
//! assert_eq!((tree.inner(bab), tree.link(bab)), (Some(0), Some(1)));
//! assert_eq!(tree.counts(), [2, 2, 1, 1]);
//! ```

use super::bounds::check_index;
use super::letter::Letter;
use super::transitions::{Row, Transitions};
use std::fmt::{self, Debug};
use std::ops::Range;

/// The first two nodes are roots. A single letter is a child of `ODD`, whose length is -1.
const ODD: usize = 0;
const EVEN: usize = 1;
const ROOTS: usize = 2;

#[derive(Clone, Copy, Default)]
struct Node {
    len: i32,
    first_end: u32,
    inner: u32,
    link: u32,
    row: Row,
}

/// The palindromes of a text of letters `T`, which may grow at its end.
#[derive(Clone)]
pub struct PalindromeTree<T = u8> {
    text: Vec<T>,
    nodes: Vec<Node>,
    transitions: Transitions<T>,
    /// For each index, the node of the longest palindrome that ends with it.
    longest: Vec<u32>,
}

impl<T: Letter> PalindromeTree<T> {
    /// Starts from this text, which may be empty.
    pub fn new(text: impl AsRef<[T]>) -> Self {
        let nodes = vec![Node { len: -1, ..Node::default() }, Node::default()];
        let mut tree =
            Self { text: Vec::new(), nodes, transitions: Transitions::new(), longest: Vec::new() };
        for &letter in text.as_ref() {
            tree.push(letter);
        }
        tree
    }

    /// Adds a letter to the text, and gives the longest palindrome that ends with it.
    pub fn push(&mut self, letter: T) -> usize {
        self.text.push(letter);
        let inner = self.enclosed(self.longest.last().map_or(ODD, |&node| node as usize));
        let known = self.transitions.get(self.nodes[inner].row, letter);
        let node = known.unwrap_or_else(|| self.add_around(inner, letter));
        self.longest.push(node as u32);
        node - ROOTS
    }

    /// The first node, along the links from this one, that has the last letter before it too.
    fn enclosed(&self, mut node: usize) -> usize {
        let last = self.text.len() - 1;
        loop {
            let before = last.checked_sub((self.nodes[node].len + 1) as usize);
            if before.is_some_and(|before| self.text[before] == self.text[last]) {
                return node;
            }
            node = self.nodes[node].link as usize;
        }
    }

    fn add_around(&mut self, inner: usize, letter: T) -> usize {
        let Node { len, link, .. } = self.nodes[inner];
        // Only a single letter finds no such edge, since its own is not there yet.
        let link = self.transitions.get(self.nodes[self.enclosed(link as usize)].row, letter);
        let node = self.nodes.len();
        self.nodes.push(Node {
            len: len + 2,
            first_end: self.text.len() as u32,
            inner: inner as u32,
            link: link.unwrap_or(EVEN) as u32,
            row: Row::default(),
        });
        self.transitions.add(&mut self.nodes[inner].row, letter, node);
        node
    }

    /// The number of letters.
    pub fn len(&self) -> usize {
        self.text.len()
    }

    /// The number of distinct palindromes.
    pub fn palindrome_count(&self) -> usize {
        self.nodes.len() - ROOTS
    }

    /// The longest palindrome whose last letter is at this index.
    #[track_caller]
    pub fn longest_ending_at(&self, at: usize) -> usize {
        check_index(at, self.len());
        self.longest[at] as usize - ROOTS
    }

    /// Where a palindrome first occurs.
    #[track_caller]
    pub fn range(&self, palindrome: usize) -> Range<usize> {
        let Node { len, first_end, .. } = *self.node(palindrome);
        first_end as usize - len as usize..first_end as usize
    }

    /// What is left of it without its first and last letter, unless that is nothing.
    #[track_caller]
    pub fn inner(&self, palindrome: usize) -> Option<usize> {
        (self.node(palindrome).inner as usize).checked_sub(ROOTS)
    }

    /// The longest other palindrome that it ends with, which a single letter lacks.
    #[track_caller]
    pub fn link(&self, palindrome: usize) -> Option<usize> {
        (self.node(palindrome).link as usize).checked_sub(ROOTS)
    }

    /// How often each palindrome occurs.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.nodes.len()];
        self.longest.iter().for_each(|&node| counts[node as usize] += 1);
        for node in (ROOTS..self.nodes.len()).rev() {
            counts[self.nodes[node].link as usize] += counts[node];
        }
        counts.split_off(ROOTS)
    }

    #[track_caller]
    fn node(&self, palindrome: usize) -> &Node {
        check_index(palindrome, self.palindrome_count());
        &self.nodes[palindrome + ROOTS]
    }
}

/// Where each palindrome first occurs.
impl<T: Letter> Debug for PalindromeTree<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_list()
            .entries((0..self.palindrome_count()).map(|at| self.range(at)))
            .finish()
    }
}
