//! A radix heap: a priority queue for keys that never fall below the last one popped.
//!
//! An item waits in the bucket of the highest bit in which its key differs from that last key.
//! Pushing is appending, and items move only towards bucket 0, in runs that suit the cache.
//!
//! - Needs: no key below the last one popped. Once `pop` gives `None`, any key will do again.
//! - Time: O(1) a push; O(log key) a pop, amortised.
//! - Proven on: yosupo-shortest-path, kattis-rainbowroadrace.
//!
//! ```
//! let mut heap = snippets::heap::Heap::new();
//! heap.push(9, 'b');
//! heap.push(4, 'a');
//! assert_eq!((heap.pop(), heap.pop()), (Some((4, 'a')), Some((9, 'b'))));
//! ```

/// Items by rising key. Among equal keys, the order is unspecified.
pub struct Heap<T> {
    buckets: Vec<Vec<(u64, T)>>,
    /// Bit `i` is set if bucket `i + 1` holds something.
    occupied: u64,
    last: u64,
}

impl<T> Heap<T> {
    /// An empty heap.
    pub fn new() -> Self {
        Self { buckets: (0..65).map(|_| Vec::new()).collect(), occupied: 0, last: 0 }
    }

    /// Adds an item.
    #[inline]
    pub fn push(&mut self, key: u64, item: T) {
        assert!(key >= self.last, "a key is below the last one popped");
        let bucket = 64 - (key ^ self.last).leading_zeros();
        self.occupied |= (1_u128 << bucket >> 1) as u64;
        self.buckets[bucket as usize].push((key, item));
    }

    /// Takes an item with the least key.
    #[inline]
    pub fn pop(&mut self) -> Option<(u64, T)> {
        if self.buckets[0].is_empty() {
            if self.occupied == 0 {
                self.last = 0;
                return None;
            }
            let first = self.occupied.trailing_zeros() as usize + 1;
            self.occupied &= self.occupied - 1;
            let mut items = std::mem::take(&mut self.buckets[first]);
            self.last = items.iter().map(|item| item.0).min()?;
            items.drain(..).for_each(|(key, item)| self.push(key, item));
            self.buckets[first] = items;
        }
        self.buckets[0].pop()
    }
}
