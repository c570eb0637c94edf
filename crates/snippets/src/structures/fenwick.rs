//! Sums of ranges while single values change, with a search by prefix.
//!
//! - Known as: binary indexed tree, BIT.
//! - Needs: sums that fit the type. `max_prefix` needs a test that stays false once it fails.
//! - Time: O(n) to build, and O(log n) a call.
//! - Proven on: yosupo-point-add-range-sum, yosupo-static-range-inversions-query.
//!
//! ```
//! use snippets::Fenwick;
//!
//! let mut sums: Fenwick<i64> = Fenwick::new([3, 1, 4, 1]);
//! sums.add(1, 10);
//! assert_eq!(sums.sum(1..=2), 15);
//! assert_eq!(sums.max_prefix(|sum| sum <= 14), 2);
//! ```

use super::bounds::{check_index, indices};
use std::fmt::{self, Debug};
use std::ops::{Add, Range, RangeBounds, Sub};

/// Partial sums of a sequence.
#[derive(Clone)]
pub struct Fenwick<T> {
    /// `sums[at]` is the sum of the values `(at & (at + 1))..=at`.
    sums: Vec<T>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Fenwick<T> {
    /// Starts from these values, such as `vec![0; n]`.
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut sums: Vec<T> = values.into_iter().collect();
        for at in 0..sums.len() {
            let wider = at | (at + 1);
            if wider < sums.len() {
                sums[wider] = sums[wider] + sums[at];
            }
        }
        Self { sums }
    }

    /// Adds to one value.
    #[track_caller]
    pub fn add(&mut self, at: usize, amount: T) {
        self.change(at, |sum| sum + amount);
    }

    /// Takes from one value, which an unsigned type cannot do with `add`.
    #[track_caller]
    pub fn subtract(&mut self, at: usize, amount: T) {
        self.change(at, |sum| sum - amount);
    }

    /// Replaces one value.
    #[track_caller]
    pub fn set(&mut self, at: usize, value: T) {
        let old = self.get(at);
        self.change(at, |sum| sum - old + value);
    }

    #[track_caller]
    fn change(&mut self, mut at: usize, changed: impl Fn(T) -> T) {
        check_index(at, self.sums.len());
        while let Some(sum) = self.sums.get_mut(at) {
            *sum = changed(*sum);
            at |= at + 1;
        }
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.sums.len()
    }

    /// One value.
    #[track_caller]
    pub fn get(&self, at: usize) -> T {
        check_index(at, self.sums.len());
        self.sum(at..=at)
    }

    /// The sum of a range.
    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T {
        let Range { mut start, mut end } = indices(range, self.sums.len());
        let mut total = T::default();
        // It is the difference of two prefixes, without the part that they share.
        while end > start {
            total = total + self.sums[end - 1];
            end &= end - 1;
        }
        while start > end {
            total = total - self.sums[start - 1];
            start &= start - 1;
        }
        total
    }

    /// The greatest `end` for which `holds(sum(..end))`, or else 0.
    ///
    /// Among counts, `max_prefix(|count| count <= k)` is the index of the k-th item, from 0.
    pub fn max_prefix(&self, mut holds: impl FnMut(T) -> bool) -> usize {
        let mut end = 0;
        let mut total = T::default();
        let mut step = self.sums.len().next_power_of_two();
        while step > 0 {
            let longer = self.sums.get(end + step - 1).map(|&sum| total + sum);
            if let Some(longer) = longer.filter(|&longer| holds(longer)) {
                total = longer;
                end += step;
            }
            step /= 2;
        }
        end
    }
}

// Other snippets do without the rest.

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T> + Debug> Debug for Fenwick<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..self.len()).map(|at| self.get(at))).finish()
    }
}
