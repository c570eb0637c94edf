//! The longest palindrome around each centre of a sequence, and a test for any range.
//!
//! - Known as: Manacher.
//! - Needs: a slice, or a string, whose items are its bytes.
//! - Time: O(n) to build, and O(1) a query.
//! - Memory: 16 bytes an item.
//! - Proven on: yosupo-enumerate-palindromes.
//!
//! ```
//! let palindromes = snippets::Palindromes::new(b"abaa");
//! assert_eq!(palindromes.lengths(), [1, 0, 3, 0, 1, 2, 1]);
//! assert!(palindromes.is_palindrome(2..) && palindromes.longest() == (0..3));
//! ```

use super::bounds::indices;
use std::ops::{Range, RangeBounds};

/// Centre `2i` is item i, and centre `2i + 1` is the gap after it.
#[derive(Clone, Debug)]
pub struct Palindromes {
    len: usize,
    lengths: Vec<usize>,
}

impl Palindromes {
    /// Finds them all.
    pub fn new<T: PartialEq>(items: impl AsRef<[T]>) -> Self {
        let items = items.as_ref();
        let mut lengths = vec![0; (2 * items.len()).saturating_sub(1)];
        // The palindrome that reaches furthest to the right.
        let (mut leader, mut reach) = (0, 0);
        for centre in 0..lengths.len() {
            let mut len = 1 - centre % 2;
            if centre + 1 < 2 * reach {
                // Within the leader, this one is the mirror image of an earlier one.
                len = (2 * reach - centre - 1).min(lengths[2 * leader - centre]);
            }
            let Range { mut start, mut end } = around(centre, len);
            while start > 0 && end < items.len() && items[start - 1] == items[end] {
                start -= 1;
                end += 1;
            }
            lengths[centre] = end - start;
            if end > reach {
                (leader, reach) = (centre, end);
            }
        }
        Self { len: items.len(), lengths }
    }

    /// The number of items.
    pub fn len(&self) -> usize {
        self.len
    }

    /// The length of the longest palindrome at each of the 2n - 1 centres.
    pub fn lengths(&self) -> &[usize] {
        &self.lengths
    }

    /// Whether a range reads the same backwards.
    #[track_caller]
    pub fn is_palindrome(&self, range: impl RangeBounds<usize>) -> bool {
        let range = indices(range, self.len);
        range.is_empty() || self.lengths[range.start + range.end - 1] >= range.len()
    }

    /// The first of the longest.
    pub fn longest(&self) -> Range<usize> {
        let best = self.lengths.iter().enumerate().rev().max_by_key(|&(_, len)| len);
        best.map_or(0..0, |(centre, &len)| around(centre, len))
    }
}

#[inline]
fn around(centre: usize, len: usize) -> Range<usize> {
    let start = (centre + 1 - len) / 2;
    start..start + len
}
