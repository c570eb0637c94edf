//! Hashes of any range of a sequence, modulo 2⁶¹ - 1, with a base that each run draws at random.
//!
//! Two unequal ranges of length n get one hash with a probability below n / 2⁶¹, whatever the input.
//!
//! - Known as: polynomial hash, Rabin–Karp, string hash, longest common prefix.
//! - Needs: a slice or a string, and an answer that does not depend on the order of hashes. Negative
//!   items are equal only within one type.
//! - Time: O(n) to build, O(1) a hash, and O(log n) for a common prefix.
//! - Memory: 16 bytes an item.
//! - Proven on: the random tests.
//!
//! ```
//! let text = snippets::RollingHash::new(b"abcab");
//! assert!(text.hash(..2) == text.hash(3..));
//! assert!(text.hash(2..) + text.hash(2..3) == snippets::RollingHash::new(b"cabc").hash(..));
//! assert_eq!(text.common_prefix(.., &text, 3..), 2);
//! ```

use super::bisect::first_true;
use super::bounds::indices;
use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::{Add, RangeBounds};
use std::sync::OnceLock;

const MODULUS: u64 = (1 << 61) - 1;

/// The hash of a sequence. `+` joins two, so a segment tree can hold them, with `EMPTY`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint {
    value: u64,
    /// The base to the power of the length.
    shift: u64,
}

impl Fingerprint {
    /// That of no items.
    pub const EMPTY: Self = Self { value: 0, shift: 1 };

    /// That of one item.
    pub fn of(item: impl Hash) -> Self {
        static SECRET: OnceLock<(RandomState, u64)> = OnceLock::new();
        let draw_base = || RandomState::new().build_hasher().finish() % MODULUS;
        let (secret, base) = SECRET.get_or_init(|| (RandomState::new(), draw_base()));
        let mut hasher = Widening(secret.build_hasher());
        item.hash(&mut hasher);
        Self { value: hasher.finish() % MODULUS, shift: *base }
    }
}

/// Gives a byte, a `char` and a wider integer of one value the same hash.
struct Widening<H>(H);

impl<H: Hasher> Hasher for Widening<H> {
    fn finish(&self) -> u64 {
        self.0.finish()
    }
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }
    fn write_u8(&mut self, number: u8) {
        self.write_u64(number.into());
    }
    fn write_u16(&mut self, number: u16) {
        self.write_u64(number.into());
    }
    fn write_u32(&mut self, number: u32) {
        self.write_u64(number.into());
    }
}

impl Add for Fingerprint {
    type Output = Self;
    #[inline]
    fn add(self, next: Self) -> Self {
        let value = multiply_add(self.value, next.shift, next.value);
        Self { value, shift: multiply_add(self.shift, next.shift, 0) }
    }
}

/// The hashes of a sequence's prefixes.
#[derive(Clone, Debug)]
pub struct RollingHash(Vec<Fingerprint>);

impl RollingHash {
    /// Prepares every range of these items.
    pub fn new<T: Hash>(items: impl AsRef<[T]>) -> Self {
        let mut prefixes = vec![Fingerprint::EMPTY];
        for (len, item) in items.as_ref().iter().enumerate() {
            prefixes.push(prefixes[len] + Fingerprint::of(item));
        }
        Self(prefixes)
    }

    /// The number of items.
    pub fn len(&self) -> usize {
        self.0.len() - 1
    }

    /// The hash of a range.
    #[track_caller]
    pub fn hash(&self, range: impl RangeBounds<usize>) -> Fingerprint {
        let range = indices(range, self.len());
        let shift = self.0[range.len()].shift;
        let value =
            multiply_add(MODULUS - self.0[range.start].value, shift, self.0[range.end].value);
        Fingerprint { value, shift }
    }

    /// For how many items a range of this sequence and one of another agree.
    #[track_caller]
    pub fn common_prefix(
        &self,
        range: impl RangeBounds<usize>,
        other: &Self,
        other_range: impl RangeBounds<usize>,
    ) -> usize {
        let own = indices(range, self.len());
        let others = indices(other_range, other.len());
        let differs_within = |len: usize| {
            self.hash(own.start..own.start + len) != other.hash(others.start..others.start + len)
        };
        let most = own.len().min(others.len());
        first_true(1..=most, differs_within).map_or(most, |len| len - 1)
    }
}

/// a × b + c. As 2⁶¹ is 1 here, the bits above those are just added to them.
#[inline]
fn multiply_add(a: u64, b: u64, c: u64) -> u64 {
    let wide = u128::from(a) * u128::from(b) + u128::from(c);
    let folded = (wide >> 61) as u64 + (wide as u64 & MODULUS);
    folded.min(folded.wrapping_sub(MODULUS))
}
