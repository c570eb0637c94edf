//! The minimum of a sliding window, by a monotone queue.
//!
//! - Known as: monotonic deque, sliding window minimum and maximum.
//! - Needs: indices that never fall, and windows of one value or more. For a maximum, push
//!   `Reverse(value)`.
//! - Time: O(1) a value, amortised.
//! - Proven on: the random tests.
//!
//! ```
//! assert_eq!(snippets::window_minima(&[3, 1, 4, 2, 5], 2), [1, 1, 2, 2]);
//!
//! let mut queue = snippets::MinQueue::new();
//! queue.push(0, 'a');
//! queue.push(1, 'c');
//! queue.drop_before(1);
//! assert_eq!(queue.least(), Some((1, 'c')));
//! ```

use std::cmp::Reverse;
use std::collections::VecDeque;

/// The values that may yet be the minimum, with their indices. Both ascend.
#[derive(Clone, Debug)]
pub struct MinQueue<T>(VecDeque<(usize, T)>);

impl<T: Ord + Clone> MinQueue<T> {
    /// An empty window.
    pub fn new() -> Self {
        Self(VecDeque::new())
    }

    /// Lets the window take in a value.
    #[track_caller]
    pub fn push(&mut self, at: usize, value: T) {
        let latest = self.0.back().map_or(0, |&(at, _)| at);
        assert!(latest <= at, "the index {} comes after {}, but must not fall", at, latest);
        while self.0.back().is_some_and(|(_, earlier)| *earlier > value) {
            self.0.pop_back();
        }
        self.0.push_back((at, value));
    }

    /// Lets the window begin at `start`.
    pub fn drop_before(&mut self, start: usize) {
        while self.0.front().is_some_and(|&(at, _)| at < start) {
            self.0.pop_front();
        }
    }

    /// The first of the window's least values, after its index.
    pub fn least(&self) -> Option<(usize, T)> {
        self.0.front().cloned()
    }
}

/// The minimum of each of `values.windows(width)`.
#[track_caller]
pub fn window_minima<T: Ord + Clone>(values: &[T], width: usize) -> Vec<T> {
    assert!(width > 0, "a window needs a width of 1 or more");
    let mut queue = MinQueue::new();
    let mut minima = Vec::new();
    for (at, value) in values.iter().enumerate() {
        queue.push(at, value);
        if let Some(start) = (at + 1).checked_sub(width) {
            queue.drop_before(start);
            minima.extend(queue.least().map(|(_, least)| least.clone()));
        }
    }
    minima
}

/// The maximum of each of `values.windows(width)`.
#[track_caller]
pub fn window_maxima<T: Ord + Clone>(values: &[T], width: usize) -> Vec<T> {
    let reversed: Vec<Reverse<&T>> = values.iter().map(Reverse).collect();
    window_minima(&reversed, width).into_iter().map(|greatest| greatest.0.clone()).collect()
}
