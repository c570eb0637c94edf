//! The common prefix of any two suffixes of a text, and the order of any two of its ranges.
//!
//! Unlike `rolling_hash`, it is exact, and needs no search.
//!
//! - Known as: LCP query, longest common extension, compare substrings.
//! - Needs: indices within the text.
//! - Time: about O(n) to build, and O(1) a query.
//! - Proven on: the random tests.
//!
//! ```
//! let prefixes = snippets::SuffixArray::new("banana").common_prefixes();
//! assert_eq!(prefixes.between(1, 3), 3);
//! assert!(prefixes.compare(1..4, 3..).is_eq() && prefixes.compare(..2, 2..).is_lt());
//! ```

use super::bounds::indices;
use super::letter::Letter;
use super::sparse_table::SparseTable;
use super::suffix_array::SuffixArray;
use std::cmp::Ordering;
use std::ops::RangeBounds;

/// The rank of each suffix, and the minimum of each range of the `lcp` array.
#[derive(Clone, Debug)]
pub struct CommonPrefixes {
    ranks: Vec<usize>,
    least: SparseTable<u32>,
}

impl<T: Letter> SuffixArray<T> {
    /// Prepares every pair of suffixes.
    pub fn common_prefixes(&self) -> CommonPrefixes {
        let lengths = self.lcp().into_iter().map(|len| len as u32);
        CommonPrefixes { ranks: self.ranks(), least: SparseTable::new(lengths, u32::MAX, u32::min) }
    }
}

impl CommonPrefixes {
    /// The length of the common prefix of `text[a..]` and `text[b..]`.
    #[track_caller]
    pub fn between(&self, a: usize, b: usize) -> usize {
        let shorter = indices(a.max(b).., self.ranks.len()).len();
        if a == b || shorter == 0 {
            return shorter;
        }
        let (a, b) = (self.ranks[a], self.ranks[b]);
        self.least.fold(a.min(b)..a.max(b)) as usize
    }

    /// The order of two ranges of the text.
    #[track_caller]
    pub fn compare(&self, a: impl RangeBounds<usize>, b: impl RangeBounds<usize>) -> Ordering {
        let (a, b) = (indices(a, self.ranks.len()), indices(b, self.ranks.len()));
        if self.between(a.start, b.start) >= a.len().min(b.len()) {
            a.len().cmp(&b.len())
        } else {
            self.ranks[a.start].cmp(&self.ranks[b.start])
        }
    }
}
