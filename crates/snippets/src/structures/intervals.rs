//! A set of integers, kept as its maximal intervals.
//!
//! - Known as: interval set, range set, mex, union of intervals.
//! - Needs: integers of up to 64 bits, and ranges that do not run backwards.
//! - Time: O(log n) a call, amortised, for n intervals.
//! - Proven on: the random tests.
//!
//! ```
//! let mut set = snippets::IntervalSet::new();
//! set.insert(0..5);
//! set.insert(5..=9);
//! set.remove(3..4);
//! assert_eq!(set.iter().collect::<Vec<_>>(), [0..=2, 4..=9]);
//! assert_eq!((set.covered(), set.first_missing(4)), (9, Some(10)));
//! ```

use super::bounded::{forward_span, span, Bounded};
use std::collections::BTreeMap;
use std::fmt::{self, Debug};
use std::ops::{Range, RangeBounds, RangeInclusive};

/// Intervals that neither overlap nor touch.
#[derive(Clone)]
pub struct IntervalSet<T> {
    /// The last integer of each, by its first.
    intervals: BTreeMap<T, T>,
    covered: i128,
}

impl<T: Bounded> IntervalSet<T> {
    /// An empty set.
    pub fn new() -> Self {
        Self { intervals: BTreeMap::new(), covered: 0 }
    }

    /// Adds all integers of a range.
    #[track_caller]
    pub fn insert(&mut self, range: impl RangeBounds<T>) {
        let mut joined = forward_span(range);
        while let Some(old) = self.take_one(joined.start - 1..joined.end + 1) {
            joined = joined.start.min(old.start)..joined.end.max(old.end);
        }
        self.put(joined);
    }

    /// Removes all integers of a range.
    #[track_caller]
    pub fn remove(&mut self, range: impl RangeBounds<T>) {
        let range = forward_span(range);
        while let Some(old) = self.take_one(range.clone()) {
            self.put(old.start..range.start);
            self.put(range.end..old.end);
        }
    }

    /// Takes out the last interval that shares an integer with the range.
    fn take_one(&mut self, range: Range<i128>) -> Option<Range<i128>> {
        let greatest = (range.end - 1).min(T::GREATEST.to_wide());
        if range.is_empty() {
            return None;
        }
        let (&first, &last) = self.intervals.range(..=T::from_wide(greatest)).next_back()?;
        let found = span(first..=last);
        if found.end <= range.start {
            return None;
        }
        self.intervals.remove(&first);
        self.covered -= found.end - found.start;
        Some(found)
    }

    fn put(&mut self, range: Range<i128>) {
        if !range.is_empty() {
            self.intervals.insert(T::from_wide(range.start), T::from_wide(range.end - 1));
            self.covered += range.end - range.start;
        }
    }

    /// The interval that holds an integer.
    pub fn interval_at(&self, value: T) -> Option<RangeInclusive<T>> {
        let (&first, &last) = self.intervals.range(..=value).next_back()?;
        (value <= last).then_some(first..=last)
    }

    /// Whether an interval holds it.
    pub fn contains(&self, value: T) -> bool {
        self.interval_at(value).is_some()
    }

    /// The least integer from `start` on that the set lacks, unless the type has none.
    pub fn first_missing(&self, start: T) -> Option<T> {
        let Some(interval) = self.interval_at(start) else { return Some(start) };
        (*interval.end() < T::GREATEST).then(|| T::from_wide(interval.end().to_wide() + 1))
    }

    /// The number of integers in the set.
    pub fn covered(&self) -> u128 {
        self.covered as u128
    }

    /// The intervals, ascending. Its `len` is their number.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = RangeInclusive<T>> + '_ {
        self.intervals.iter().map(|(&first, &last)| first..=last)
    }
}

impl<T: Bounded + Debug> Debug for IntervalSet<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}
