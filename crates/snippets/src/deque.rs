//! A double-ended queue on one array.
//!
//! - Needs: no more items at once than the capacity. Past it, a push panics.
//! - Time: O(1) an operation.
//! - Proven on: luogu-p4554, acwing-175.
//!
//! ```
//! let mut deque = snippets::Deque::new(2);
//! deque.push_back(2);
//! deque.push_front(1);
//! assert_eq!((deque.pop_back(), deque.pop_front()), (Some(2), Some(1)));
//! ```

/// A deque on a ring whose length is a power of two.
pub struct Deque<T> {
    ring: Vec<T>,
    capacity: usize,
    head: usize,
    tail: usize,
}

impl<T: Clone + Default> Deque<T> {
    /// An empty deque with room for `capacity` items.
    pub fn new(capacity: usize) -> Self {
        let ring = vec![T::default(); (capacity + 1).next_power_of_two()];
        // The indices start in mid-range, so that neither ever wraps.
        Self { ring, capacity, head: usize::MAX / 2, tail: usize::MAX / 2 }
    }

    /// How many items wait.
    pub fn len(&self) -> usize {
        self.tail - self.head
    }

    /// Whether none does.
    pub fn is_empty(&self) -> bool {
        self.head == self.tail
    }

    /// Adds an item before the others.
    pub fn push_front(&mut self, item: T) {
        self.push_if(item, true, true);
    }

    /// Adds an item after the others.
    pub fn push_back(&mut self, item: T) {
        self.push_if(item, false, true);
    }

    /// Adds the item if `wanted`, at the front or else the back, without a branch.
    #[inline(always)]
    pub fn push_if(&mut self, item: T, front: bool, wanted: bool) {
        let mask = self.ring.len() - 1;
        self.ring[if front { self.head - 1 } else { self.tail } & mask] = item;
        self.head -= (wanted & front) as usize;
        self.tail += (wanted & !front) as usize;
        assert!(self.len() <= self.capacity, "the deque is full");
    }

    /// Takes the first item.
    #[inline(always)]
    pub fn pop_front(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        self.head += 1;
        Some(self.ring[(self.head - 1) & (self.ring.len() - 1)].clone())
    }

    /// Takes the last item.
    pub fn pop_back(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        self.tail -= 1;
        Some(self.ring[self.tail & (self.ring.len() - 1)].clone())
    }

    /// Doubles the capacity if the deque is full. O(1), amortised.
    #[inline(always)]
    pub fn make_room(&mut self) {
        if self.len() >= self.capacity {
            // Two copies of the ring hold every item where the wider mask looks for it.
            self.ring = [&self.ring[..], &self.ring[..]].concat();
            self.capacity = self.ring.len() - 1;
        }
    }
}
