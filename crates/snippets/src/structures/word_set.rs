//! A set of small integers that finds its next and previous member in a few steps.
//!
//! - Known as: 64-ary tree, fast set, van Emde Boas tree, predecessor and successor, vEB.
//! - Needs: members `0..n`.
//! - Time: O(n / 64) to build, and O(log n / log 64) a call, which is four steps for 10⁷.
//! - Memory: about n bits.
//! - Proven on: yosupo-predecessor-problem.
//!
//! ```
//! let mut set = snippets::WordSet::new(1000);
//! set.insert(7);
//! set.insert(500);
//! assert_eq!((set.first_in(8..), set.last_in(..500)), (Some(500), Some(7)));
//! assert!(set.remove(7) && !set.contains(7));
//! ```

use super::bounds::{check_index, indices};
use std::convert::TryInto;
use std::fmt::{self, Debug};
use std::ops::RangeBounds;
use std::str::FromStr;

/// A tree of words, in which each word has 64 children.
#[derive(Clone)]
pub struct WordSet {
    n: usize,
    len: usize,
    /// Level 0 has a bit for each member. Each level above has one for each word that is not 0.
    levels: Vec<Vec<u64>>,
}

fn words_of<T>(items: &[T], is_set: impl Fn(&T) -> bool) -> Vec<u64> {
    let word = |chunk: &[T]| {
        let mut flags = [0; 64];
        flags.iter_mut().zip(chunk).for_each(|(flag, item)| *flag = u8::from(is_set(item)));
        flags.chunks(8).rfold(0, |word, eight| word << 8 | gathered(eight))
    };
    items.chunks(64).map(word).collect()
}

/// Eight bytes of 0 or 1 as eight bits. The product moves the bit of byte k to bit 56 + k.
#[inline]
fn gathered(eight: &[u8]) -> u64 {
    let bytes = u64::from_le_bytes(eight.try_into().unwrap());
    bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56
}

impl WordSet {
    /// An empty set, for members `0..n`.
    pub fn new(n: usize) -> Self {
        Self::from_words(n, vec![0; (n + 63) / 64])
    }

    /// The set of the indices whose items pass a test.
    pub fn matching<T>(items: &[T], is_member: impl Fn(&T) -> bool) -> Self {
        Self::from_words(items.len(), words_of(items, is_member))
    }

    fn from_words(n: usize, words: Vec<u64>) -> Self {
        let len = words.iter().map(|word| word.count_ones() as usize).sum();
        let above =
            |words: &Vec<u64>| (words.len() > 1).then(|| words_of(words, |&word| word != 0));
        Self { n, len, levels: std::iter::successors(Some(words), above).collect() }
    }

    /// Whether it is a member.
    #[inline]
    #[track_caller]
    pub fn contains(&self, member: usize) -> bool {
        check_index(member, self.n);
        self.levels[0][member / 64] >> (member % 64) & 1 == 1
    }

    /// Adds a member, and tells whether it was new.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, member: usize) -> bool {
        let is_new = !self.contains(member);
        self.len += usize::from(is_new);
        let mut at = member;
        for words in &mut self.levels {
            words[at / 64] |= 1 << (at % 64);
            at /= 64;
        }
        is_new
    }

    /// Removes a member, and tells whether it was there.
    #[inline]
    #[track_caller]
    pub fn remove(&mut self, member: usize) -> bool {
        let was_there = self.contains(member);
        self.len -= usize::from(was_there);
        let mut at = member;
        for words in &mut self.levels {
            words[at / 64] &= !(1 << (at % 64));
            at /= 64;
            if words[at] != 0 {
                break;
            }
        }
        was_there
    }

    /// The least member within a range.
    #[track_caller]
    pub fn first_in(&self, range: impl RangeBounds<usize>) -> Option<usize> {
        let range = indices(range, self.n);
        let lowest = |word: u64| word.trailing_zeros() as usize;
        let mut at = range.start;
        for (level, words) in self.levels.iter().enumerate() {
            let later = words.get(at / 64)? >> (at % 64);
            if later != 0 {
                let first = self.descend(level, at + lowest(later), lowest);
                return (first < range.end).then_some(first);
            }
            at = at / 64 + 1;
        }
        None
    }

    /// The greatest member within a range.
    #[track_caller]
    pub fn last_in(&self, range: impl RangeBounds<usize>) -> Option<usize> {
        let range = indices(range, self.n);
        let mut end = range.end;
        for (level, words) in self.levels.iter().enumerate() {
            let at = end.checked_sub(1)?;
            let earlier = words[at / 64] << (63 - at % 64);
            if earlier != 0 {
                let highest = |word: u64| word.ilog2() as usize;
                let last = self.descend(level, at - earlier.leading_zeros() as usize, highest);
                return (last >= range.start).then_some(last);
            }
            end = at / 64;
        }
        None
    }

    /// The member beneath a bit of some level, where `pick` chooses among the bits of each word.
    fn descend(&self, level: usize, at: usize, pick: impl Fn(u64) -> usize) -> usize {
        self.levels[..level].iter().rfold(at, |at, words| 64 * at + pick(words[at]))
    }

    /// The members, ascending.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.first_in(..), move |&last| self.first_in(last + 1..))
    }

    /// The number of members.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }
}

/// A word such as `0110` has a 1 for each member, so `input!` reads such a set.
impl FromStr for WordSet {
    type Err = &'static str;
    fn from_str(flags: &str) -> Result<Self, Self::Err> {
        // `0` and `1` differ only in their lowest bit.
        if flags.bytes().fold(0, |strays, flag| strays | (flag ^ b'0')) > 1 {
            return Err("a set may only have the digits 0 and 1");
        }
        Ok(Self::matching(flags.as_bytes(), |&flag| flag == b'1'))
    }
}

impl Debug for WordSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}
