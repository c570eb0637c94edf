//! A set of `0..len` as bits, with shifts and the bitwise operators.
//!
//! - Known as: bitset, subset-sum knapsack.
//! - Needs: members below its length, and the same length on both sides of an operator.
//! - Time: O(1) for one bit, and O(len / 64) for the rest. A shift drops what it moves out.
//! - Proven on: the random tests.
//!
//! ```
//! let mut sums = snippets::BitSet::new(9);
//! sums.insert(0);
//! for coin in [2, 3, 5] {
//!     sums |= &sums << coin;
//! }
//! assert_eq!(sums.iter().collect::<Vec<_>>(), [0, 2, 3, 5, 7, 8]);
//! ```

use super::bounds::check_index;
use std::fmt::{self, Debug};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

/// The bits from `len` on are always 0.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BitSet {
    len: usize,
    words: Vec<u64>,
}

impl BitSet {
    /// An empty set, with room for `0..len`.
    pub fn new(len: usize) -> Self {
        Self { len, words: vec![0; len / 64 + 1] }
    }

    /// The places of the ones in a text of `0` and `1`, as `input!` reads it into `Bytes` or a `String`.
    #[track_caller]
    pub fn from_digits(digits: impl AsRef<[u8]>) -> Self {
        let digits = digits.as_ref();
        let others = digits.iter().fold(0, |others, digit| others | (digit ^ b'0') & !1);
        assert!(others == 0, "the text has more than the digits 0 and 1");
        let word =
            |chunk: &[u8]| chunk.iter().rfold(0, |word, digit| word << 1 | u64::from(digit & 1));
        let mut words: Vec<u64> = digits.chunks(64).map(word).collect();
        words.resize(digits.len() / 64 + 1, 0);
        Self { len: digits.len(), words }
    }

    /// The way back.
    pub fn digits(&self) -> String {
        (0..self.len).map(|at| if self.contains(at) { '1' } else { '0' }).collect()
    }

    /// A copy of another length, without the members that lie past it.
    pub fn resized(&self, len: usize) -> Self {
        let mut words = self.words.clone();
        words.resize(len / 64 + 1, 0);
        Self { len, words }.trimmed()
    }

    /// Adds a member.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, at: usize) {
        check_index(at, self.len);
        self.words[at / 64] |= 1 << (at % 64);
    }

    /// Removes a member.
    #[inline]
    #[track_caller]
    pub fn remove(&mut self, at: usize) {
        check_index(at, self.len);
        self.words[at / 64] &= !(1 << (at % 64));
    }

    /// Whether it is a member.
    #[inline]
    #[track_caller]
    pub fn contains(&self, at: usize) -> bool {
        check_index(at, self.len);
        self.words[at / 64] >> (at % 64) & 1 == 1
    }

    /// The number of bits, set or not. For the members, see `count`.
    pub fn len(&self) -> usize {
        self.len
    }

    /// The number of members.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The least member.
    #[inline]
    pub fn first(&self) -> Option<usize> {
        let index = self.words.iter().position(|&word| word != 0)?;
        Some(64 * index + self.words[index].trailing_zeros() as usize)
    }

    /// The members, ascending.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        let ones = |(index, &word): (usize, &u64)| {
            let mut rest = word;
            std::iter::from_fn(move || {
                let lowest = rest.trailing_zeros() as usize;
                rest &= rest.checked_sub(1)?;
                Some(64 * index + lowest)
            })
        };
        self.words.iter().enumerate().flat_map(ones)
    }

    fn trimmed(mut self) -> Self {
        self.words[self.len / 64] &= (1 << (self.len % 64)) - 1;
        self
    }
}

impl Shl<usize> for &BitSet {
    type Output = BitSet;
    fn shl(self, by: usize) -> BitSet {
        let mut shifted = BitSet::new(self.len);
        let Some(targets) = shifted.words.get_mut(by / 64..) else { return shifted };
        let bits = (by % 64) as u32;
        for (target, word) in targets.iter_mut().zip(&self.words) {
            *target = word << bits;
        }
        for (target, word) in targets.iter_mut().skip(1).zip(&self.words) {
            *target |= word.checked_shr(64 - bits).unwrap_or(0);
        }
        shifted.trimmed()
    }
}

impl Shr<usize> for &BitSet {
    type Output = BitSet;
    fn shr(self, by: usize) -> BitSet {
        let mut shifted = BitSet::new(self.len);
        let Some(sources) = self.words.get(by / 64..) else { return shifted };
        let bits = (by % 64) as u32;
        for (target, word) in shifted.words.iter_mut().zip(sources) {
            *target = word >> bits;
        }
        for (target, word) in shifted.words.iter_mut().zip(sources.iter().skip(1)) {
            *target |= word.checked_shl(64 - bits).unwrap_or(0);
        }
        shifted
    }
}

impl Not for &BitSet {
    type Output = BitSet;
    fn not(self) -> BitSet {
        BitSet { len: self.len, words: self.words.iter().map(|word| !word).collect() }.trimmed()
    }
}

macro_rules! bitwise {
    ($operator:ident $method:ident, $assigning:ident $assign:ident) => {
        impl $assigning<&BitSet> for BitSet {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: &BitSet) {
                assert!(self.len == other.len, "the lengths {} and {} differ", self.len, other.len);
                for (word, other) in self.words.iter_mut().zip(&other.words) {
                    word.$assign(other);
                }
            }
        }

        impl $assigning for BitSet {
            #[track_caller]
            fn $assign(&mut self, other: BitSet) {
                self.$assign(&other);
            }
        }

        impl $operator for &BitSet {
            type Output = BitSet;
            #[track_caller]
            fn $method(self, other: &BitSet) -> BitSet {
                let mut result = self.clone();
                result.$assign(other);
                result
            }
        }
    };
}
bitwise!(BitAnd bitand, BitAndAssign bitand_assign);
bitwise!(BitOr bitor, BitOrAssign bitor_assign);
bitwise!(BitXor bitxor, BitXorAssign bitxor_assign);

impl Debug for BitSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}
