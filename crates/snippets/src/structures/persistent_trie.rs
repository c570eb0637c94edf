//! A persistent binary trie: a multiset ordered by xor, whose `clone` takes O(1).
//!
//! Keep a version for each prefix of a sequence. Then `versions[r].since(&versions[l])` holds the
//! values of `l..r`.
//!
//! - Known as: persistent xor trie, maximum xor in a range.
//! - Needs: keys that fit its number of bits, or it panics. A mask may be wider.
//! - Time: O(bits) a call.
//! - Memory: 12 bytes a bit for each change. They are freed with the last version.
//! - Proven on: the random tests.
//!
//! ```
//! let mut trie = snippets::PersistentTrie::new(3);
//! trie.insert(0b101);
//! let old = trie.clone();
//! trie.insert(0b010);
//! assert_eq!((old.max_xor(0b100), trie.max_xor(0b100)), (Some(0b001), Some(0b110)));
//! assert_eq!(trie.since(&old).min_xor(0b100), Some(0b110));
//! ```

use std::cell::RefCell;
use std::fmt::{self, Debug};
use std::rc::Rc;

#[derive(Clone, Copy, Default)]
struct Node {
    children: [u32; 2],
    count: u32,
}

/// The keys beneath one node, less those beneath another.
#[derive(Clone, Copy, Default)]
struct Keys {
    node: u32,
    minus: u32,
}

impl Keys {
    fn child(self, side: u64, nodes: &[Node]) -> Self {
        let child = |node: u32| nodes[node as usize].children[side as usize & 1];
        Self { node: child(self.node), minus: child(self.minus) }
    }

    #[track_caller]
    fn count(self, nodes: &[Node]) -> usize {
        let count = nodes[self.node as usize].count.checked_sub(nodes[self.minus as usize].count);
        count.expect("the older version has keys that the newer one lacks") as usize
    }
}

/// One version of a multiset.
#[derive(Clone)]
pub struct PersistentTrie {
    bits: u32,
    root: Keys,
    /// Those of all versions. Node 0 is empty, and is its own children.
    nodes: Rc<RefCell<Vec<Node>>>,
}

impl PersistentTrie {
    /// An empty multiset, for keys below 2^bits.
    #[track_caller]
    pub fn new(bits: u32) -> Self {
        assert!(bits <= u64::BITS, "{} bits are too many for a key", bits);
        Self { bits, root: Keys::default(), nodes: Rc::new(RefCell::new(vec![Node::default()])) }
    }

    /// Adds one copy.
    #[track_caller]
    pub fn insert(&mut self, key: u64) {
        assert!(self.high_part(key) == 0, "{} does not fit in {} bits", key, self.bits);
        self.copy_path(key, |count| count + 1);
    }

    /// Removes one copy, and tells whether there was one.
    #[track_caller]
    pub fn remove(&mut self, key: u64) -> bool {
        let was_there = self.contains(key);
        if was_there {
            self.copy_path(key, |count| count - 1);
        }
        was_there
    }

    fn copy_path(&mut self, key: u64, changed: impl Fn(u32) -> u32) {
        let mut nodes = self.nodes.borrow_mut();
        let mut node = nodes[self.root.node as usize];
        self.root.node = nodes.len() as u32;
        for bit in (0..self.bits).rev() {
            let side = (key >> bit & 1) as usize;
            let child = nodes[node.children[side] as usize];
            node.children[side] = nodes.len() as u32 + 1;
            nodes.push(Node { count: changed(node.count), ..node });
            node = child;
        }
        nodes.push(Node { count: changed(node.count), ..node });
    }

    /// Its keys without those of an older version, which must all be among them. It takes O(1).
    #[track_caller]
    pub fn since(&self, older: &Self) -> Self {
        assert!(Rc::ptr_eq(&self.nodes, &older.nodes), "these are not versions of the same trie");
        assert!(self.root.minus == older.root.minus, "only one of the tries comes from `since`");
        Self { root: Keys { node: self.root.node, minus: older.root.node }, ..self.clone() }
    }

    /// Whether there is a copy.
    #[track_caller]
    pub fn contains(&self, key: u64) -> bool {
        self.min_xor(key) == Some(0)
    }

    /// The k-th smallest `key ^ mask`, counting from 0.
    #[track_caller]
    pub fn kth_xor(&self, mask: u64, mut k: usize) -> Option<u64> {
        if k >= self.len() {
            return None;
        }
        let nodes = self.nodes.borrow();
        let (mut keys, mut xor) = (self.root, self.high_part(mask));
        for bit in (0..self.bits).rev() {
            let lower = keys.child(mask >> bit, &nodes);
            if k < lower.count(&nodes) {
                keys = lower;
            } else {
                k -= lower.count(&nodes);
                keys = keys.child(!mask >> bit, &nodes);
                xor |= 1 << bit;
            }
        }
        Some(xor)
    }

    /// The least `key ^ mask`.
    #[track_caller]
    pub fn min_xor(&self, mask: u64) -> Option<u64> {
        self.kth_xor(mask, 0)
    }

    /// The greatest `key ^ mask`.
    #[track_caller]
    pub fn max_xor(&self, mask: u64) -> Option<u64> {
        self.min_xor(!mask).map(|least| !least)
    }

    /// The number of keys with `key ^ mask < limit`.
    #[track_caller]
    pub fn count_xor_below(&self, mask: u64, limit: u64) -> usize {
        if self.high_part(mask ^ limit) != 0 {
            return if mask < limit { self.len() } else { 0 };
        }
        let nodes = self.nodes.borrow();
        let (mut keys, mut count) = (self.root, 0);
        for bit in (0..self.bits).rev() {
            if limit >> bit & 1 == 1 {
                count += keys.child(mask >> bit, &nodes).count(&nodes);
            }
            keys = keys.child((mask ^ limit) >> bit, &nodes);
        }
        count
    }

    /// The number of keys, with their copies.
    #[track_caller]
    pub fn len(&self) -> usize {
        self.root.count(&self.nodes.borrow())
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// A number without the bits that a key has.
    fn high_part(&self, number: u64) -> u64 {
        number & u64::MAX.checked_shl(self.bits).unwrap_or(0)
    }
}

impl Debug for PersistentTrie {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len()).flat_map(|k| self.kth_xor(0, k))).finish()
    }
}
