//! A binary trie: a multiset of integers, ordered by their xor with any mask.
//!
//! It keeps only the nodes where keys part, so it needs no width in bits.
//!
//! - Known as: xor trie, minimum xor, maximum xor, Patricia tree, 01 trie.
//! - Needs: fewer than 2³¹ insertions.
//! - Time: O(bits) a call.
//! - Memory: 48 bytes for each distinct key that it ever held.
//! - Proven on: yosupo-set-xor-min.
//!
//! ```
//! let mut trie = snippets::BinaryTrie::new();
//! trie.insert(0b101);
//! trie.insert(0b010);
//! assert_eq!((trie.min_xor(0b100), trie.max_xor(0b100)), (Some(0b001), Some(0b110)));
//! assert_eq!(trie.count_xor_below(0b100, 6), 1);
//! ```

use std::fmt::{self, Debug};

#[derive(Clone, Copy, Default)]
struct Node {
    /// The keys beneath it agree with this one in all but their lowest `free_bits`.
    key: u64,
    /// 0 in a leaf.
    free_bits: u32,
    count: u32,
    children: [u32; 2],
}

impl Node {
    /// The child for a key, which must not be asked of a leaf.
    fn side(&self, key: u64) -> usize {
        (key >> (self.free_bits - 1) & 1) as usize
    }

    /// The number of low bits that it would have to leave free to hold this key too.
    fn bits_apart(&self, key: u64) -> u32 {
        u64::BITS - (self.key ^ key).leading_zeros()
    }
}

/// The root is node 0. It starts as a leaf with no copies of the key 0.
#[derive(Clone)]
pub struct BinaryTrie(Vec<Node>);

impl BinaryTrie {
    /// An empty multiset.
    pub fn new() -> Self {
        Self(vec![Node::default()])
    }

    /// Adds one copy.
    pub fn insert(&mut self, key: u64) {
        let mut at = 0;
        loop {
            if self.0[at].bits_apart(key) > self.0[at].free_bits {
                self.fork(at, key);
            }
            let node = &mut self.0[at];
            node.count += 1;
            if node.free_bits == 0 {
                return;
            }
            at = node.children[node.side(key)] as usize;
        }
    }

    /// Moves a node down, to be the sibling of a new and empty leaf.
    fn fork(&mut self, at: usize, key: u64) {
        let old = self.0[at];
        let moved = self.0.len() as u32;
        self.0.extend([old, Node { key, ..Node::default() }]);
        let parent = &mut self.0[at];
        parent.free_bits = old.bits_apart(key);
        parent.children[parent.side(old.key)] = moved;
        parent.children[parent.side(key)] = moved + 1;
    }

    /// Removes one copy, and tells whether there was one.
    pub fn remove(&mut self, key: u64) -> bool {
        if !self.contains(key) {
            return false;
        }
        let mut at = 0;
        loop {
            let node = &mut self.0[at];
            node.count -= 1;
            if node.free_bits == 0 {
                return true;
            }
            at = node.children[node.side(key)] as usize;
        }
    }

    /// Whether there is a copy.
    pub fn contains(&self, key: u64) -> bool {
        let mut node = &self.0[0];
        while node.free_bits > 0 {
            node = self.child(node, node.side(key));
        }
        node.key == key && node.count > 0
    }

    fn child(&self, node: &Node, side: usize) -> &Node {
        &self.0[node.children[side] as usize]
    }

    /// The k-th smallest `key ^ mask`, counting from 0.
    pub fn kth_xor(&self, mask: u64, mut k: usize) -> Option<u64> {
        let mut node = &self.0[0];
        while node.free_bits > 0 {
            let lower = self.child(node, node.side(mask));
            if k < lower.count as usize {
                node = lower;
            } else {
                k -= lower.count as usize;
                node = self.child(node, 1 - node.side(mask));
            }
        }
        (k < node.count as usize).then_some(node.key ^ mask)
    }

    /// The least `key ^ mask`.
    pub fn min_xor(&self, mask: u64) -> Option<u64> {
        self.kth_xor(mask, 0)
    }

    /// The greatest `key ^ mask`.
    pub fn max_xor(&self, mask: u64) -> Option<u64> {
        self.min_xor(!mask).map(|least| !least)
    }

    /// The number of keys with `key ^ mask < limit`.
    pub fn count_xor_below(&self, mask: u64, limit: u64) -> usize {
        let mut node = &self.0[0];
        let mut count = 0;
        while node.free_bits > 0 && node.bits_apart(mask ^ limit) <= node.free_bits {
            if node.side(limit) == 1 {
                count += self.child(node, node.side(mask)).count;
            }
            node = self.child(node, node.side(mask ^ limit));
        }
        // All keys of this node lie on one side of the limit.
        if node.key ^ mask < limit {
            count += node.count;
        }
        count as usize
    }

    /// The number of keys, with their copies.
    pub fn len(&self) -> usize {
        self.0[0].count as usize
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl Debug for BinaryTrie {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len()).flat_map(|k| self.kth_xor(0, k))).finish()
    }
}
