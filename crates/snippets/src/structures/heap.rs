//! A radix heap: a priority queue for keys that never fall below the last one popped.
//!
//! An item waits in the bucket of the highest bit in which its key differs from that last key.
//! Pushing is appending, and items move only to lower buckets, in runs that suit the cache.
//!
//! - Known as: monotone priority queue.
//! - Needs: no key below the last one popped, or it panics. Once `pop` gives `None`, any key will
//!   do again. For keys in any order, use `BinaryHeap`.
//! - Time: O(1) a push; O(log key) a pop, amortised.
//! - Proven on: yosupo-shortest-path, kattis-rainbowroadrace.
//!
//! ```
//! let mut heap = snippets::RadixHeap::new();
//! heap.push(9, 'b');
//! heap.push(4, 'a');
//! assert_eq!((heap.pop(), heap.pop()), (Some((4, 'a')), Some((9, 'b'))));
//! ```

use std::fmt::{self, Debug};

/// Items by rising key. Among equal keys, the order is unspecified.
pub struct RadixHeap<T> {
    last: u64,
    /// The items whose key is `last`.
    least: Vec<T>,
    buckets: [Vec<(u64, T)>; 64],
    /// A bit for each bucket that holds something.
    occupied: u64,
}

impl<T> RadixHeap<T> {
    /// An empty heap.
    pub fn new() -> Self {
        let buckets = std::array::from_fn(|_| Vec::new());
        Self { last: 0, least: Vec::new(), buckets, occupied: 0 }
    }

    /// Adds an item. Panics if its key is below the last one popped.
    #[inline]
    #[track_caller]
    pub fn push(&mut self, key: u64, item: T) {
        assert!(key >= self.last, "a key is below the last one popped");
        if key == self.last {
            self.least.push(item);
        } else {
            let bit = (key ^ self.last).ilog2();
            self.buckets[bit as usize].push((key, item));
            self.occupied |= 1 << bit;
        }
    }

    /// Takes an item with the least key.
    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        if let Some(item) = self.least.pop() {
            return Some((self.last, item));
        }
        if self.occupied == 0 {
            self.last = 0;
            return None;
        }
        let bit = self.occupied.trailing_zeros() as usize;
        self.occupied ^= 1 << bit;
        let lowest = &mut self.buckets[bit];
        let nearest = (0..lowest.len()).min_by_key(|&at| lowest[at].0)?;
        let (key, item) = lowest.swap_remove(nearest);
        // The rest of the bucket agree with the new last key in this bit, so they move down.
        self.last = key;
        while let Some((key, item)) = self.buckets[bit].pop() {
            self.push(key, item);
        }
        Some((key, item))
    }
}

// Other snippets do without the rest.

impl<T> RadixHeap<T> {
    /// How many items wait.
    pub fn len(&self) -> usize {
        self.least.len() + self.buckets.iter().map(Vec::len).sum::<usize>()
    }

    /// Whether none does.
    pub fn is_empty(&self) -> bool {
        self.least.is_empty() && self.occupied == 0
    }
}

impl<T: Debug> Debug for RadixHeap<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let least = self.least.iter().map(|item| (self.last, item));
        let others = self.buckets.iter().flatten().map(|(key, item)| (*key, item));
        formatter.debug_list().entries(least.chain(others)).finish()
    }
}
