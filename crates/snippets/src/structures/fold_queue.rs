//! A queue that knows the fold of all its values, for a sliding window.
//!
//! - Known as: sliding window aggregation, SWAG, two-stack queue.
//! - Needs: an associative `combine`, which need not commute, and its identity.
//! - Time: O(1) a call, amortised.
//! - Proven on: yosupo-queue-operate-all-composite.
//!
//! ```
//! use snippets::FoldQueue;
//!
//! // With its type written out like this, it can be passed to a function.
//! let mut window: FoldQueue<u32> = FoldQueue::new(0, |a, b| a | b);
//! window.push(1);
//! window.push(4);
//! assert_eq!((window.fold(), window.pop(), window.fold()), (5, Some(1), 4));
//! ```

use std::fmt::{self, Debug};

/// Two stacks: values leave from the front one, which is refilled from the back one.
#[derive(Clone)]
pub struct FoldQueue<T, F = fn(T, T) -> T> {
    /// The oldest last. Each value comes with the fold from it to the end of the front.
    front: Vec<(T, T)>,
    back: Vec<T>,
    back_fold: T,
    identity: T,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> FoldQueue<T, F> {
    /// An empty queue.
    pub fn new(identity: T, combine: F) -> Self {
        Self { front: Vec::new(), back: Vec::new(), back_fold: identity.clone(), identity, combine }
    }

    /// Adds the newest value.
    pub fn push(&mut self, value: T) {
        self.back_fold = (self.combine)(self.back_fold.clone(), value.clone());
        self.back.push(value);
    }

    /// Takes the oldest value.
    pub fn pop(&mut self) -> Option<T> {
        if self.front.is_empty() {
            while let Some(value) = self.back.pop() {
                let folded = (self.combine)(value.clone(), self.front_fold());
                self.front.push((value, folded));
            }
            self.back_fold = self.identity.clone();
        }
        self.front.pop().map(|(value, _)| value)
    }

    /// All values, combined from the oldest to the newest.
    pub fn fold(&self) -> T {
        (self.combine)(self.front_fold(), self.back_fold.clone())
    }

    fn front_fold(&self) -> T {
        self.front.last().map_or(&self.identity, |(_, folded)| folded).clone()
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.front.len() + self.back.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

impl<T: Debug, F> Debug for FoldQueue<T, F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let front = self.front.iter().rev().map(|(value, _)| value);
        formatter.debug_list().entries(front.chain(&self.back)).finish()
    }
}
