//! An ordered multiset that also knows ranks and k-th values.
//!
//! - Known as: order statistics tree, PBDS, sorted list, ordered set, predecessor, successor, median.
//! - Needs: values with a total order.
//! - Time: O(log n) a query. A change also moves up to 512 values, and one in 256 takes O(n / 256).
//! - Proven on: yosupo-ordered-set.
//!
//! ```
//! use snippets::Multiset;
//!
//! let mut set: Multiset<i64> = Multiset::new([5, 1, 5]);
//! set.insert(3);
//! assert!(set.remove(&5) && set.contains(&5));
//! assert_eq!((set.kth(1), set.rank(&4), set.count(3..=5)), (Some(&3), 2, 2));
//! assert_eq!((set.last_in(..3), set.first_in(4..)), (Some(&1), Some(&5)));
//! ```

use super::fenwick::Fenwick;
use std::fmt::{self, Debug};
use std::mem::replace;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::{Range, RangeBounds};

/// The length of a new chunk. One that grows to twice this is split.
const CHUNK: usize = 256;

/// A sorted list in chunks. Each chunk is a body, which may be empty, and then a last value.
#[derive(Clone)]
pub struct Multiset<T> {
    bodies: Vec<Vec<T>>,
    /// They lie side by side for a quick search.
    lasts: Vec<T>,
    lengths: Fenwick<usize>,
}

impl<T: Ord> Multiset<T> {
    /// Starts from these values, such as `[]`.
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut values: Vec<T> = values.into_iter().collect();
        values.sort_unstable();
        let mut set = Self { bodies: Vec::new(), lasts: Vec::new(), lengths: Fenwick::new([]) };
        let mut rest = values.into_iter();
        while rest.len() > 0 {
            let mut body: Vec<T> = rest.by_ref().take(CHUNK).collect();
            set.lasts.extend(body.pop());
            set.bodies.push(body);
        }
        set.count_chunks();
        set
    }

    fn count_chunks(&mut self) {
        self.lengths = Fenwick::new(self.bodies.iter().map(|body| body.len() + 1));
    }

    /// The chunk and the offset of the first value that is not `is_before`.
    fn find(&self, is_before: impl Fn(&T) -> bool) -> Option<(usize, usize)> {
        let chunk = self.lasts.partition_point(&is_before);
        Some((chunk, self.bodies.get(chunk)?.partition_point(is_before)))
    }

    /// The same for the first copy of a value.
    fn find_copy(&self, value: &T) -> Option<(usize, usize)> {
        self.find(|held| held < value).filter(|&(chunk, offset)| self.at(chunk, offset) == value)
    }

    fn at(&self, chunk: usize, offset: usize) -> &T {
        self.bodies[chunk].get(offset).unwrap_or(&self.lasts[chunk])
    }

    /// Adds one copy.
    pub fn insert(&mut self, value: T) {
        let Some(mut chunk) = self.lasts.len().checked_sub(1) else {
            *self = Self::new([value]);
            return;
        };
        if let Some(place) = self.find(|held| *held < value) {
            chunk = place.0;
            self.bodies[chunk].insert(place.1, value);
        } else {
            self.bodies[chunk].push(replace(&mut self.lasts[chunk], value));
        }
        self.lengths.add(chunk, 1);
        if self.bodies[chunk].len() == 2 * CHUNK {
            let upper = self.bodies[chunk].split_off(CHUNK);
            let middle = self.bodies[chunk].remove(CHUNK - 1);
            self.bodies.insert(chunk + 1, upper);
            self.lasts.insert(chunk, middle);
            self.count_chunks();
        }
    }

    /// Removes one copy, and tells whether there was one.
    pub fn remove(&mut self, value: &T) -> bool {
        self.find_copy(value).map(|(chunk, offset)| self.take(chunk, offset)).is_some()
    }

    fn take(&mut self, chunk: usize, offset: usize) -> T {
        self.lengths.subtract(chunk, 1);
        if offset < self.bodies[chunk].len() {
            return self.bodies[chunk].remove(offset);
        }
        if let Some(new_last) = self.bodies[chunk].pop() {
            return replace(&mut self.lasts[chunk], new_last);
        }
        self.bodies.remove(chunk);
        self.count_chunks();
        self.lasts.remove(chunk)
    }

    /// Whether there is a copy.
    pub fn contains(&self, value: &T) -> bool {
        self.find_copy(value).is_some()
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
        (chunk < self.lasts.len()).then(|| self.at(chunk, k - self.lengths.sum(..chunk)))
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
        (!self.is_empty()).then(|| self.take(0, 0))
    }

    /// Takes out one copy of the greatest value.
    pub fn pop_last(&mut self) -> Option<T> {
        let chunk = self.lasts.len().checked_sub(1)?;
        Some(self.take(chunk, self.bodies[chunk].len()))
    }

    /// All values, ascending.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.bodies.iter().zip(&self.lasts).flat_map(|(body, last)| body.iter().chain([last]))
    }

    /// The number of values, with their copies.
    pub fn len(&self) -> usize {
        self.lengths.sum(..)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.lasts.is_empty()
    }
}

impl<T: Ord + Debug> Debug for Multiset<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}
