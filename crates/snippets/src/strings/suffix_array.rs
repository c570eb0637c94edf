//! The suffixes of a text in their order, with the common prefix of each two neighbours.
//!
//! For the common prefix of any two suffixes, `common_prefixes` builds on it.
//!
//! - Known as: SA, LCP array, Kasai, height array, SA-IS.
//! - Needs: a string, or a slice of bytes, chars or integers, with fewer than 2³¹ letters.
//! - Time: O(n) to build, or O(n log n) if the letters lie far apart. `ranks` and `lcp` take O(n), and
//!   `find` O(m log n) for a pattern of m letters.
//! - Memory: the text and 8 bytes for each letter, and about twice that while it is built.
//! - Proven on: yosupo-suffixarray.
//!
//! ```
//! use snippets::SuffixArray;
//!
//! let suffixes: SuffixArray<u8> = SuffixArray::new("banana");
//! assert_eq!(suffixes.order(), [5, 3, 1, 0, 4, 2]);
//! assert_eq!((suffixes.lcp(), suffixes.ranks()[0]), (vec![1, 3, 0, 0, 2], 3));
//! assert_eq!(suffixes.order()[suffixes.find("ana")], [3, 1]);
//! ```

use super::compress::compress;
use super::induced_sort::sorted_suffixes;
use super::letter::Letter;
use std::fmt::{self, Debug};
use std::ops::Range;

/// The suffixes of a text of letters `T`, without the empty one.
#[derive(Clone)]
pub struct SuffixArray<T = u8> {
    text: Vec<T>,
    order: Vec<usize>,
}

impl<T: Letter> SuffixArray<T> {
    /// Sorts the suffixes of a text.
    pub fn new(text: impl AsRef<[T]>) -> Self {
        let text = text.as_ref().to_vec();
        let least = text.iter().copied().min().map_or(0, T::code);
        let spread = text.iter().copied().max().map_or(0, T::code) - least;
        let order = if spread < 256 {
            let bytes: Vec<u8> = text.iter().map(|letter| (letter.code() - least) as u8).collect();
            sorted_suffixes(&bytes, spread as usize + 1)
        } else if spread < 2 * text.len() as u64 {
            let codes: Vec<u32> =
                text.iter().map(|letter| (letter.code() - least) as u32).collect();
            sorted_suffixes(&codes, spread as usize + 1)
        } else {
            let (ranks, letters) = compress(&text);
            let ranks: Vec<u32> = ranks.into_iter().map(|rank| rank as u32).collect();
            sorted_suffixes(&ranks, letters.len())
        };
        Self { text, order: order.into_iter().map(|start| start as usize).collect() }
    }

    /// The number of letters.
    pub fn len(&self) -> usize {
        self.text.len()
    }

    /// The start of each suffix, the least suffix first.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// For each start, the place of its suffix in `order`.
    pub fn ranks(&self) -> Vec<usize> {
        let mut ranks = vec![0; self.len()];
        self.order.iter().enumerate().for_each(|(rank, &start)| ranks[start] = rank);
        ranks
    }

    /// For each place of `order` but the last, the length that its suffix shares with the next.
    pub fn lcp(&self) -> Vec<usize> {
        let n = self.len();
        // By start, it holds first the next suffix in the order, and then the length shared with it.
        let mut shared = vec![n as u32; n];
        self.order.windows(2).for_each(|pair| shared[pair[0]] = pair[1] as u32);
        let mut known = 0;
        for (start, entry) in shared.iter_mut().enumerate() {
            let (own, next) = (&self.text[start..], &self.text[*entry as usize..]);
            while known < own.len().min(next.len()) && own[known] == next[known] {
                known += 1;
            }
            *entry = known as u32;
            // Without its first letter, a suffix shares at most one letter less.
            known = known.saturating_sub(1);
        }
        self.order.windows(2).map(|pair| shared[pair[0]] as usize).collect()
    }

    /// The places in `order` of the suffixes that start with a pattern.
    pub fn find(&self, pattern: impl AsRef<[T]>) -> Range<usize> {
        let pattern = pattern.as_ref();
        let head = |start: usize| &self.text[start..self.len().min(start + pattern.len())];
        let first = self.order.partition_point(|&start| head(start) < pattern);
        first..self.order.partition_point(|&start| head(start) <= pattern)
    }
}

// Other snippets do without the rest.

/// The start of each suffix, in their order.
impl<T> Debug for SuffixArray<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.order.fmt(formatter)
    }
}
