//! A hash that is fast on small keys, and that no prepared input can attack.
//!
//! Each map draws a secret at random, and each word goes through a folded 128-bit multiply, so
//! every bit of a key reaches every bit of its hash. It is not cryptographic.
//!
//! - Known as: hash map, unordered map, anti-hash, FxHash.
//! - Needs: an answer that does not depend on the order of iteration, which differs in each run.
//! - Time: one multiply for each eight bytes, and one more.
//! - Proven on: luogu-p1379, acwing-190.
//!
//! ```
//! let mut seen = snippets::FastSet::default();
//! assert!(seen.insert((3, 4)) && !seen.insert((3, 4)));
//! ```

use std::collections::{hash_map::RandomState, HashMap, HashSet};
use std::hash::{BuildHasher, Hasher};

/// `HashMap` with this hash. Create one with `default()`.
pub type FastMap<K, V> = HashMap<K, V, FastHash>;

/// `HashSet` with this hash.
pub type FastSet<K> = HashSet<K, FastHash>;

/// The hasher, and its own builder.
#[derive(Clone)]
pub struct FastHash(u64);

impl Default for FastHash {
    fn default() -> Self {
        Self(RandomState::new().build_hasher().finish())
    }
}

impl BuildHasher for FastHash {
    type Hasher = Self;
    fn build_hasher(&self) -> Self {
        self.clone()
    }
}

impl Hasher for FastHash {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [chunk.len() as u8; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = fold(self.0 ^ u64::from_le_bytes(word));
        }
    }
    #[inline]
    fn finish(&self) -> u64 {
        fold(self.0)
    }
}

#[inline]
fn fold(word: u64) -> u64 {
    let product = word as u128 * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
