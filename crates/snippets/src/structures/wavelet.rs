//! A wavelet matrix: k-th smallest values and counts, in ranges of a fixed sequence.
//!
//! - Known as: range k-th smallest, range frequency, rectangle count, range median.
//! - Needs: fewer than 2³² values, with a total order.
//! - Time: O(n log n) to build, and O(log n) a query.
//! - Memory: the distinct values, and 2 log₂ n bits for each value.
//! - Proven on: yosupo-range-kth-smallest.
//!
//! ```
//! let matrix = snippets::WaveletMatrix::new(&[30, 10, 40, 10, 50]);
//! assert_eq!(matrix.kth(1..4, 2), Some(&40));
//! assert_eq!(matrix.count(..4, 10..=30), 3);
//! ```

use super::avx2::vectorised;
use super::bounds::indices;
use super::compress::{compress, Coordinates};
use std::fmt::{self, Debug};
use std::ops::{Range, RangeBounds};

/// One bit of each value's rank. The next level has those with a 0 first, in the same order.
#[derive(Clone)]
pub(super) struct Level {
    /// Each 64 bits, with the number of ones before them.
    words: Vec<(u64, usize)>,
    pub zeros: usize,
}

impl Level {
    pub(super) fn new(ranks: &[u32], bit: u32) -> Self {
        let mut words = vec![(0, 0); ranks.len() / 64 + 1];
        for (at, &rank) in ranks.iter().enumerate() {
            words[at / 64].0 |= u64::from(rank >> bit & 1) << (at % 64);
        }
        let mut ones = 0;
        for (word, before) in &mut words {
            *before = ones;
            ones += word.count_ones() as usize;
        }
        Self { words, zeros: ranks.len() - ones }
    }

    /// The items that go with these ranks, in the order of the next level.
    pub(super) fn reordered<T: Copy>(&self, items: &[T], ranks: &[u32], bit: u32) -> Vec<T> {
        let mut reordered = items.to_vec();
        let mut next_free = [0, self.zeros];
        for (&item, &rank) in items.iter().zip(ranks) {
            let place = &mut next_free[(rank >> bit & 1) as usize];
            reordered[*place] = item;
            *place += 1;
        }
        reordered
    }

    #[inline]
    fn ones_before(&self, end: usize) -> usize {
        let (word, before) = self.words[end / 64];
        before + (word & !(u64::MAX << (end % 64))).count_ones() as usize
    }

    /// Where the zeros and the ones of a range lie in the next level.
    #[inline]
    pub(super) fn split(&self, range: Range<usize>) -> [Range<usize>; 2] {
        let (low, high) = (self.ones_before(range.start), self.ones_before(range.end));
        [range.start - low..range.end - high, self.zeros + low..self.zeros + high]
    }
}

/// A sequence, as the bits of its values' ranks.
#[derive(Clone)]
pub struct WaveletMatrix<T> {
    len: usize,
    distinct: Coordinates<T>,
    /// The highest bit first.
    levels: Vec<Level>,
}

impl<T: Ord + Clone> WaveletMatrix<T> {
    /// Prepares every range of these values.
    pub fn new(values: &[T]) -> Self {
        let (ranks, distinct) = compress(values);
        let mut ranks: Vec<u32> = ranks.into_iter().map(|rank| rank as u32).collect();
        let mut levels = Vec::new();
        for bit in (0..usize::BITS - distinct.len().leading_zeros()).rev() {
            let level = Level::new(&ranks, bit);
            ranks = level.reordered(&ranks, &ranks, bit);
            levels.push(level);
        }
        Self { len: values.len(), distinct, levels }
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.len
    }

    /// The value that would stand at `k` if the range were sorted, counting from 0.
    #[track_caller]
    pub fn kth(&self, range: impl RangeBounds<usize>, mut k: usize) -> Option<&T> {
        let mut range = indices(range, self.len);
        if k >= range.len() {
            return None;
        }
        let mut rank = 0;
        // Inside `vectorised`, `count_ones` becomes a single instruction.
        vectorised(
            #[inline(always)]
            || {
                for level in &self.levels {
                    let parts = level.split(range);
                    let bit = usize::from(k >= parts[0].len());
                    k -= bit * parts[0].len();
                    rank = 2 * rank + bit;
                    range = parts[bit].clone();
                }
            },
        );
        Some(&self.distinct[rank])
    }

    /// How many values of a range of indices lie in a range of values.
    #[track_caller]
    pub fn count(&self, range: impl RangeBounds<usize>, values: impl RangeBounds<T>) -> usize {
        let range = indices(range, self.len);
        let ranks = self.distinct.indices_in(values);
        self.count_below(range.clone(), ranks.end) - self.count_below(range, ranks.start)
    }

    fn count_below(&self, mut range: Range<usize>, rank: usize) -> usize {
        let mut count = 0;
        for (level, shift) in self.levels.iter().zip((0..self.levels.len()).rev()) {
            let parts = level.split(range);
            let bit = rank >> shift & 1;
            count += bit * parts[0].len();
            range = parts[bit].clone();
        }
        count
    }
}

impl<T: Ord + Clone + Debug> Debug for WaveletMatrix<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len).flat_map(|at| self.kth(at..=at, 0))).finish()
    }
}
