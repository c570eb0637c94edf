//! A first-in, first-out queue: one array, a head index and a tail index.
//!
//! The array is a ring, so a search needs room only for its frontier, which stays in cache.
//!
//! - Needs: no more items at once than the capacity. Past it, a push panics.
//! - Time: O(1) an operation.
//! - Proven on: luogu-p8628, luogu-p1746.
//!
//! ```
//! let mut queue = snippets::Queue::new(2);
//! queue.push('a');
//! queue.push_if('b', false);
//! assert_eq!((queue.pop(), queue.pop()), (Some('a'), None));
//! ```

/// A queue on a ring whose length is a power of two.
pub struct Queue<T> {
    ring: Vec<T>,
    capacity: usize,
    head: usize,
    tail: usize,
}

impl<T: Clone + Default> Queue<T> {
    /// An empty queue with room for `capacity` items.
    pub fn new(capacity: usize) -> Self {
        let ring = vec![T::default(); (capacity + 1).next_power_of_two()];
        Self { ring, capacity, head: 0, tail: 0 }
    }

    /// How many items wait.
    pub fn len(&self) -> usize {
        self.tail - self.head
    }

    /// Whether none does.
    pub fn is_empty(&self) -> bool {
        self.head == self.tail
    }

    /// Adds an item at the tail.
    pub fn push(&mut self, item: T) {
        self.push_if(item, true);
    }

    /// Adds the item if `wanted`, without a branch: it is always written, to a spare slot.
    #[inline(always)]
    pub fn push_if(&mut self, item: T, wanted: bool) {
        let slot = self.tail & (self.ring.len() - 1);
        self.ring[slot] = item;
        self.tail += wanted as usize;
        assert!(self.len() <= self.capacity, "the queue is full");
    }

    /// Takes the item at the head.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        self.head += 1;
        Some(self.ring[(self.head - 1) & (self.ring.len() - 1)].clone())
    }

    /// Doubles the capacity if the queue is full. O(1), amortised.
    #[inline(always)]
    pub fn make_room(&mut self) {
        if self.len() >= self.capacity {
            // Two copies of the ring hold every item where the wider mask looks for it.
            self.ring = [&self.ring[..], &self.ring[..]].concat();
            self.capacity = self.ring.len() - 1;
        }
    }
}
