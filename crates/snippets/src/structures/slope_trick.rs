//! Slope trick: a convex function of straight pieces, kept as the points where its slope grows by 1.
//!
//! - Known as: convex piecewise linear DP, slope.
//! - Needs: points and values that fit an `i64`.
//! - Time: O(log n) to add a piece, O(n) for `value_at`, and O(1), amortised, for the rest.
//!   `append` adds the pieces of the smaller function to the larger.
//! - Proven on: the random tests.
//!
//! ```
//! // The least total change that makes a sequence ascend.
//! let mut cost = snippets::SlopeTrick::new();
//! for value in [3, 8, 5, 4] {
//!     cost.prefix_min();
//!     cost.add_abs(value);
//! }
//! assert_eq!((cost.min(), cost.argmin(), cost.value_at(9)), (4, (Some(5), Some(5)), 8));
//! ```

use super::bounded::span;
use std::collections::BinaryHeap;
use std::fmt::{self, Debug};
use std::ops::Bound::Unbounded;
use std::ops::RangeBounds;

/// The corners on one side of the minimum. The nearest one is the greatest.
#[derive(Clone, Default)]
struct Corners {
    heap: BinaryHeap<i64>,
    /// What each point of the heap has moved by.
    shift: i64,
}

impl Corners {
    fn nearest(&self) -> Option<i64> {
        self.heap.peek().map(|point| point + self.shift)
    }

    fn push(&mut self, point: i64) {
        self.heap.push(point - self.shift);
    }

    /// Adds a corner and takes out the nearest, which may be the same.
    fn exchange(&mut self, point: i64) -> i64 {
        self.push(point);
        self.heap.pop().unwrap() + self.shift
    }

    fn iter(&self) -> impl Iterator<Item = i64> + '_ {
        self.heap.iter().map(move |point| point + self.shift)
    }
}

/// A function f of an integer x.
#[derive(Clone, Default)]
pub struct SlopeTrick {
    min: i64,
    left: Corners,
    /// Its points are negated.
    right: Corners,
}

impl SlopeTrick {
    /// The function that is 0 everywhere.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a constant.
    pub fn add_constant(&mut self, amount: i64) {
        self.min += amount;
    }

    /// Adds max(0, x - point).
    pub fn add_rise(&mut self, point: i64) {
        let moved = self.left.exchange(point);
        self.min += moved - point;
        self.right.push(-moved);
    }

    /// Adds max(0, point - x).
    pub fn add_fall(&mut self, point: i64) {
        let moved = -self.right.exchange(-point);
        self.min += point - moved;
        self.left.push(moved);
    }

    /// Adds |x - point|.
    pub fn add_abs(&mut self, point: i64) {
        self.add_rise(point);
        self.add_fall(point);
    }

    /// Adds another function, and leaves that one 0 everywhere.
    pub fn append(&mut self, other: &mut Self) {
        let size = |function: &Self| function.left.heap.len() + function.right.heap.len();
        if size(self) < size(other) {
            std::mem::swap(self, other);
        }
        let smaller = std::mem::take(other);
        self.add_constant(smaller.min);
        smaller.left.iter().for_each(|point| self.add_fall(point));
        smaller.right.iter().for_each(|point| self.add_rise(-point));
    }

    /// Makes f(x) the least f(x - step) over a range of steps, so `d..=d` moves f to the right by d.
    #[track_caller]
    pub fn slide(&mut self, steps: impl RangeBounds<i64>) {
        let is_open = [steps.start_bound() == Unbounded, steps.end_bound() == Unbounded];
        let steps = span(steps);
        assert!(!steps.is_empty(), "the range of steps {:?} is empty", steps);
        match is_open[0] {
            true => self.left = Corners::default(),
            false => self.left.shift += steps.start as i64,
        }
        match is_open[1] {
            true => self.right = Corners::default(),
            false => self.right.shift -= (steps.end - 1) as i64,
        }
    }

    /// Makes f(x) the least f(y) for y <= x.
    pub fn prefix_min(&mut self) {
        self.slide(0..);
    }

    /// Makes f(x) the least f(y) for y >= x.
    pub fn suffix_min(&mut self) {
        self.slide(..=0);
    }

    /// Its least value.
    pub fn min(&self) -> i64 {
        self.min
    }

    /// The first and the last x with that value. An end is `None` if there is no such limit.
    pub fn argmin(&self) -> (Option<i64>, Option<i64>) {
        (self.left.nearest(), self.right.nearest().map(|point| -point))
    }

    /// f(x).
    pub fn value_at(&self, x: i64) -> i64 {
        let rise = |side: &Corners, x: i64| side.iter().map(|at| (at - x).max(0)).sum::<i64>();
        self.min + rise(&self.left, x) + rise(&self.right, -x)
    }
}

/// Its least value, and its corners on each side of that.
impl Debug for SlopeTrick {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut left: Vec<i64> = self.left.iter().collect();
        let mut right: Vec<i64> = self.right.iter().map(|point| -point).collect();
        left.sort_unstable();
        right.sort_unstable();
        write!(formatter, "{:?} min {} {:?}", left, self.min, right)
    }
}
