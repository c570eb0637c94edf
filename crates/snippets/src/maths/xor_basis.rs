//! A basis of the numbers that xors of some given ones make.
//!
//! - Known as: linear basis, span over GF(2), maximum xor of a subset.
//! - Needs: nothing.
//! - Time: O(64) a call.
//! - Proven on: the random tests.
//!
//! ```
//! let mut basis = snippets::XorBasis::new();
//! assert!(basis.insert(0b110) && basis.insert(0b011) && !basis.insert(0b101));
//! assert_eq!((basis.rank(), basis.max_xor(0), basis.kth(1)), (2, 0b110, Some(0b011)));
//! ```

/// Ascending vectors. The highest bit of each is set in no other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct XorBasis(Vec<u64>);

impl XorBasis {
    /// The basis that makes only 0.
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds a number, and tells whether it could not be made before.
    pub fn insert(&mut self, number: u64) -> bool {
        let new = self.min_xor(number);
        if new == 0 {
            return false;
        }
        for vector in &mut self.0 {
            *vector = (*vector ^ new).min(*vector);
        }
        let place = self.0.partition_point(|&vector| vector < new);
        self.0.insert(place, new);
        true
    }

    /// Adds all these numbers.
    pub fn extend<'a>(&mut self, numbers: impl IntoIterator<Item = &'a u64>) {
        for &number in numbers {
            self.insert(number);
        }
    }

    /// Whether it can be made.
    pub fn contains(&self, number: u64) -> bool {
        self.min_xor(number) == 0
    }

    /// The least xor of `mask` with a number that can be made.
    pub fn min_xor(&self, mask: u64) -> u64 {
        self.0.iter().fold(mask, |least, vector| least.min(least ^ vector))
    }

    /// The greatest such xor.
    pub fn max_xor(&self, mask: u64) -> u64 {
        !self.min_xor(!mask)
    }

    /// The k-th smallest of the distinct numbers that can be made. The first, at 0, is 0.
    pub fn kth(&self, k: u64) -> Option<u64> {
        let is_within = u128::from(k) < 1 << self.rank();
        let chosen = (0..self.rank()).filter(|bit| k >> bit & 1 == 1);
        is_within.then(|| chosen.fold(0, |made, bit| made ^ self.0[bit]))
    }

    /// The number of vectors. They make 2^rank numbers.
    pub fn rank(&self) -> usize {
        self.0.len()
    }

    /// The vectors. `a.extend(b.vectors())` merges two bases.
    pub fn vectors(&self) -> &[u64] {
        &self.0
    }
}
