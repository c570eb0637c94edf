//! A trie: a tree with a node for each prefix of some words.
//!
//! Nodes are numbered as they are made, from the root's 0. Keep your own data in a vector by node.
//!
//! - Known as: prefix tree.
//! - Needs: words within its alphabet, or `insert` panics.
//! - Time: O(1) a letter.
//! - Memory: a node takes 4 bytes for each letter of the alphabet, so 116 in all for `a..=z`.
//! - Proven on: yosupo-aho-corasick.
//!
//! ```
//! let mut trie = snippets::Trie::new(b'a'..=b'z');
//! let (tea, ten) = (trie.insert("tea"), trie.insert("ten"));
//! assert_eq!(trie.parent(tea), trie.parent(ten));
//! assert_eq!(trie.find("te").map(|node| trie.words_below(node)), Some(2));
//! assert_eq!((trie.words_at(tea), trie.find("to")), (1, None));
//! ```

use super::bounded::span;
use super::bounds::check_index;
use std::fmt::{self, Debug};
use std::ops::{Range, RangeBounds};

#[derive(Clone, Default)]
struct Node {
    parent: u32,
    words_at: u32,
    words_below: u32,
}

/// Words of bytes. It is not `Clone`, since a copy of an automaton's could take no more words.
pub struct Trie {
    alphabet: Range<usize>,
    /// A row for each node, with its child for each letter. The root's 0 stands for none.
    pub(super) table: Vec<u32>,
    nodes: Vec<Node>,
}

impl Trie {
    /// Only the root, for words of these letters.
    pub fn new(alphabet: impl RangeBounds<u8>) -> Self {
        let Range { start, end } = span(alphabet);
        let alphabet = start as usize..end as usize;
        Self { table: vec![0; alphabet.len()], alphabet, nodes: vec![Node::default()] }
    }

    /// Adds one copy of a word, and gives its node.
    #[track_caller]
    pub fn insert(&mut self, word: impl AsRef<[u8]>) -> usize {
        let mut node = 0;
        self.nodes[0].words_below += 1;
        for &letter in word.as_ref() {
            let Some(slot) = self.slot(node, letter) else {
                panic!("{:?} is outside the trie's alphabet", letter as char);
            };
            if self.table[slot] == 0 {
                self.table[slot] = self.nodes.len() as u32;
                self.table.resize(self.table.len() + self.alphabet.len(), 0);
                self.nodes.push(Node { parent: node as u32, ..Node::default() });
            }
            node = self.table[slot] as usize;
            self.nodes[node].words_below += 1;
        }
        self.nodes[node].words_at += 1;
        node
    }

    /// Where the table has a node's child for a letter of the alphabet.
    #[inline]
    pub(super) fn slot(&self, node: usize, letter: u8) -> Option<usize> {
        let letter = usize::from(letter);
        self.alphabet.contains(&letter).then(|| self.row(node).start + letter - self.alphabet.start)
    }

    #[inline]
    pub(super) fn row(&self, node: usize) -> Range<usize> {
        node * self.alphabet.len()..(node + 1) * self.alphabet.len()
    }

    /// The node one letter further on, if some word goes that way.
    #[inline]
    #[track_caller]
    pub fn child(&self, node: usize, letter: u8) -> Option<usize> {
        check_index(node, self.nodes.len());
        let child = self.table[self.slot(node, letter)?] as usize;
        // `AhoCorasick` fills the table's gaps with other nodes.
        (child != 0 && self.nodes[child].parent as usize == node).then_some(child)
    }

    /// The node of a prefix, if some word has it.
    pub fn find(&self, prefix: impl AsRef<[u8]>) -> Option<usize> {
        prefix.as_ref().iter().try_fold(0, |node, &letter| self.child(node, letter))
    }

    /// The node one letter back, which the root lacks.
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        let parent = self.node(node).parent as usize;
        (node != 0).then_some(parent)
    }

    /// The number of words that end at a node.
    #[track_caller]
    pub fn words_at(&self, node: usize) -> usize {
        self.node(node).words_at as usize
    }

    /// The number of words that have a node's prefix, with those that end there.
    #[track_caller]
    pub fn words_below(&self, node: usize) -> usize {
        self.node(node).words_below as usize
    }

    /// The number of words, with their copies.
    pub fn len(&self) -> usize {
        self.words_below(0)
    }

    /// The number of nodes, with the root.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    #[track_caller]
    fn node(&self, node: usize) -> &Node {
        check_index(node, self.nodes.len());
        &self.nodes[node]
    }
}

/// Its words, in order.
impl Debug for Trie {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut words = formatter.debug_list();
        let mut waiting = vec![(0, String::new())];
        while let Some((node, word)) = waiting.pop() {
            words.entries(std::iter::repeat(&word).take(self.words_at(node)));
            for letter in self.alphabet.clone().rev().map(|letter| letter as u8) {
                let longer = |child: usize| (child, format!("{}{}", word, letter as char));
                waiting.extend(self.child(node, letter).map(longer));
            }
        }
        words.finish()
    }
}
