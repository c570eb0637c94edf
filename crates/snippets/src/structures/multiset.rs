//! An ordered multiset that also knows ranks and k-th values.
//!
//! - Known as: order statistics tree, PBDS, sorted list, ordered set, predecessor, successor, median.
//! - Needs: values with a total order.
//! - Time: O(log n) a query. A change also moves up to 512 values, and one in 256 takes O(n / 256).
//! - Proven on: yosupo-ordered-set.
//!
//! ```
//! let mut set = snippets::Multiset::new([5, 1, 5]);
//! set.insert(3);
//! assert!(set.remove(&5) && set.contains(&5));
//! assert_eq!((set.kth(1), set.rank(&4), set.count(3..=5)), (Some(&3), 2, 2));
//! assert_eq!((set.last_in(..3), set.first_in(4..)), (Some(&1), Some(&5)));
//! ```

use super::fenwick::Fenwick;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::{Range, RangeBounds};

/// The length of a new chunk. One that grows to twice this is split.
const CHUNK: usize = 256;

/// A sorted list in chunks, none of them empty.
#[derive(Clone)]
pub struct Multiset<T> {
    chunks: Vec<Vec<T>>,
    /// The last value of each chunk, side by side for a quick search.
    lasts: Vec<T>,
    lengths: Fenwick<usize>,
}

impl<T: Ord + Clone> Multiset<T> {
    /// Starts from these values, such as `[]`.
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut values: Vec<T> = values.into_iter().collect();
        values.sort_unstable();
        let chunks = values.chunks(CHUNK).map(<[T]>::to_vec).collect();
        let mut set = Self { chunks, lasts: Vec::new(), lengths: Fenwick::new([]) };
        set.index_chunks();
        set
    }

    fn index_chunks(&mut self) {
        self.lasts = self.chunks.iter().filter_map(|chunk| chunk.last().cloned()).collect();
        self.lengths = Fenwick::new(self.chunks.iter().map(Vec::len));
    }

    /// The chunk and the offset of the first value that is not `is_before`.
    fn find(&self, is_before: impl Fn(&T) -> bool) -> Option<(usize, usize)> {
        let chunk = self.lasts.partition_point(&is_before);
        Some((chunk, self.chunks.get(chunk)?.partition_point(is_before)))
    }

    /// Adds one copy.
    pub fn insert(&mut self, value: T) {
        let Some(last) = self.chunks.len().checked_sub(1) else {
            *self = Self::new([value]);
            return;
        };
        let the_end = (last, self.chunks[last].len());
        let (chunk, offset) = self.find(|held| *held < value).unwrap_or(the_end);
        self.chunks[chunk].insert(offset, value);
        self.lengths.add(chunk, 1);
        self.tidy(chunk);
    }

    /// Removes one copy, and tells whether there was one.
    pub fn remove(&mut self, value: &T) -> bool {
        let Some((chunk, offset)) = self.find(|held| held < value) else { return false };
        if self.chunks[chunk][offset] != *value {
            return false;
        }
        self.chunks[chunk].remove(offset);
        self.lengths.subtract(chunk, 1);
        self.tidy(chunk);
        true
    }

    fn tidy(&mut self, chunk: usize) {
        let len = self.chunks[chunk].len();
        if len == 0 {
            self.chunks.remove(chunk);
            self.index_chunks();
        } else if len == 2 * CHUNK {
            let upper = self.chunks[chunk].split_off(CHUNK);
            self.chunks.insert(chunk + 1, upper);
            self.index_chunks();
        } else {
            self.lasts[chunk] = self.chunks[chunk][len - 1].clone();
        }
    }

    /// Whether there is a copy.
    pub fn contains(&self, value: &T) -> bool {
        let found = self.find(|held| held < value);
        found.is_some_and(|(chunk, offset)| self.chunks[chunk][offset] == *value)
    }

    /// The number of values below this one.
    pub fn rank(&self, value: &T) -> usize {
        self.count_while(|held| held < value)
    }

    fn count_while(&self, is_before: impl Fn(&T) -> bool) -> usize {
        match self.find(is_before) {
            Some((chunk, offset)) => self.lengths.sum(..chunk) + offset,
            None => self.len(),
        }
    }

    /// The ranks of the values in a range.
    fn ranks(&self, range: impl RangeBounds<T>) -> Range<usize> {
        let start = match range.start_bound() {
            Included(least) => self.rank(least),
            Excluded(below) => self.count_while(|held| held <= below),
            Unbounded => 0,
        };
        let end = match range.end_bound() {
            Included(greatest) => self.count_while(|held| held <= greatest),
            Excluded(above) => self.rank(above),
            Unbounded => self.len(),
        };
        start..end
    }

    /// The value of rank `k`, where the least has rank 0.
    pub fn kth(&self, k: usize) -> Option<&T> {
        let chunk = self.lengths.max_prefix(|count| count <= k);
        self.chunks.get(chunk)?.get(k - self.lengths.sum(..chunk))
    }

    /// The number of values in a range, such as `x..=x`.
    pub fn count(&self, range: impl RangeBounds<T>) -> usize {
        self.ranks(range).len()
    }

    /// The least value in a range, such as `x..`.
    pub fn first_in(&self, range: impl RangeBounds<T>) -> Option<&T> {
        self.kth(self.ranks(range).next()?)
    }

    /// The greatest value in a range, such as `..=x`.
    pub fn last_in(&self, range: impl RangeBounds<T>) -> Option<&T> {
        self.kth(self.ranks(range).next_back()?)
    }

    /// The least value.
    pub fn first(&self) -> Option<&T> {
        self.iter().next()
    }

    /// The greatest value.
    pub fn last(&self) -> Option<&T> {
        self.lasts.last()
    }

    /// Takes out one copy of the least value.
    pub fn pop_first(&mut self) -> Option<T> {
        let least = self.first()?.clone();
        self.remove(&least);
        Some(least)
    }

    /// Takes out one copy of the greatest value.
    pub fn pop_last(&mut self) -> Option<T> {
        let greatest = self.last()?.clone();
        self.remove(&greatest);
        Some(greatest)
    }

    /// All values, ascending.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.chunks.iter().flatten()
    }

    /// The number of values, with their copies.
    pub fn len(&self) -> usize {
        self.lengths.sum(..)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.chunks.is_empty()
    }
}
