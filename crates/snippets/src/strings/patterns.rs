//! Aho–Corasick: an automaton that finds all words of a trie in a text at once.
//!
//! After each letter, its node is the longest end of the text so far that begins some word.
//!
//! - Known as: multiple pattern matching, suffix links, AC automaton.
//! - Needs: nothing. A letter outside the alphabet leads to the root.
//! - Time: O(nodes × alphabet) to build, and O(1) a letter.
//! - Proven on: yosupo-aho-corasick.
//!
//! ```
//! let mut trie = snippets::Trie::new(b'a'..=b'z');
//! let words = ["he", "she"].map(|word| trie.insert(word));
//! let automaton = snippets::AhoCorasick::new(trie);
//! let counts = automaton.count_in("she helps");
//! assert_eq!(words.map(|node| counts[node]), [2, 1]);
//! assert_eq!(automaton.matches_at(words[1]), 2);
//! ```

use super::bounds::check_index;
use super::trie::Trie;
use std::ops::Deref;

/// A trie with suffix links. It keeps the trie's nodes, and its methods for reading.
#[derive(Debug)]
pub struct AhoCorasick {
    trie: Trie,
    links: Vec<u32>,
    matches: Vec<u32>,
    order: Vec<usize>,
}

impl AhoCorasick {
    /// Gives each node a link, and a step for each letter.
    pub fn new(mut trie: Trie) -> Self {
        let count = trie.node_count();
        let mut links: Vec<u32> = vec![0; count];
        let mut matches: Vec<u32> = vec![0; count];
        let mut order: Vec<usize> = vec![0];
        for at in 0..count {
            let (node, link) = (order[at], links[order[at]] as usize);
            matches[node] = matches[link] + trie.words_at(node) as u32;
            for (slot, linked_slot) in trie.row(node).zip(trie.row(link)) {
                let fallback = if node == 0 { 0 } else { trie.table[linked_slot] };
                match trie.table[slot] as usize {
                    0 => trie.table[slot] = fallback,
                    child => {
                        links[child] = fallback;
                        order.push(child);
                    }
                }
            }
        }
        Self { trie, links, matches, order }
    }

    /// The node after one more letter of a text.
    #[inline]
    #[track_caller]
    pub fn step(&self, node: usize, letter: u8) -> usize {
        check_index(node, self.links.len());
        self.slot(node, letter).map_or(0, |slot| self.table[slot] as usize)
    }

    /// The node of the longest proper suffix that has one. The root has none.
    #[track_caller]
    pub fn link(&self, node: usize) -> Option<usize> {
        check_index(node, self.links.len());
        (node != 0).then_some(self.links[node] as usize)
    }

    /// How many words end at the letter that led to this node.
    #[track_caller]
    pub fn matches_at(&self, node: usize) -> usize {
        check_index(node, self.links.len());
        self.matches[node] as usize
    }

    /// All nodes by their depth, so each after its parent and its link.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// For each node, how often its prefix occurs in a text. It takes O(text + nodes).
    pub fn count_in(&self, text: impl AsRef<[u8]>) -> Vec<usize> {
        let mut counts = vec![0; self.links.len()];
        let mut node = 0;
        counts[0] = 1;
        for &letter in text.as_ref() {
            node = self.step(node, letter);
            counts[node] += 1;
        }
        for &node in self.order[1..].iter().rev() {
            counts[self.links[node] as usize] += counts[node];
        }
        counts
    }
}

impl Deref for AhoCorasick {
    type Target = Trie;
    fn deref(&self) -> &Trie {
        &self.trie
    }
}
