//! A double-ended queue on one array, whose ends wrap around as on a ring.
//!
//! - Known as: ring buffer, circular queue.
//! - Needs: no more items at once than the capacity. Past it, a push panics.
//! - Time: O(1) an operation; O(capacity) to create.
//! - Proven on: luogu-p4554.
//!
//! ```
//! let mut deque = snippets::Deque::new(2);
//! deque.push_back(2);
//! deque.push_front(1);
//! assert_eq!((deque.pop_back(), deque.pop_front()), (Some(2), Some(1)));
//! ```

use std::fmt::{self, Debug};

/// The items are the `len` slots from `head` on.
pub struct Deque<T> {
    /// A power of two of them, so that a mask wraps an index.
    slots: Vec<T>,
    capacity: usize,
    head: usize,
    len: usize,
}

impl<T: Clone + Default> Deque<T> {
    /// An empty deque with room for `capacity` items.
    pub fn new(capacity: usize) -> Self {
        Self { slots: vec![T::default(); capacity.next_power_of_two()], capacity, head: 0, len: 0 }
    }

    /// How many items wait.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether none does.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds an item before the others. Panics if the deque is full.
    #[track_caller]
    pub fn push_front(&mut self, item: T) {
        self.lengthen();
        self.head = self.place(self.slots.len() - 1);
        self.slots[self.head] = item;
    }

    /// Adds an item after the others. Panics if the deque is full.
    #[track_caller]
    pub fn push_back(&mut self, item: T) {
        let tail = self.place(self.len);
        self.lengthen();
        self.slots[tail] = item;
    }

    /// Takes the first item.
    pub fn pop_front(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        let item = self.slots[self.head].clone();
        self.head = self.place(1);
        self.len -= 1;
        Some(item)
    }

    /// Takes the last item.
    pub fn pop_back(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        self.len -= 1;
        Some(self.slots[self.place(self.len)].clone())
    }

    /// The slot that lies so many steps after the head.
    fn place(&self, steps: usize) -> usize {
        (self.head + steps) & (self.slots.len() - 1)
    }

    #[track_caller]
    fn lengthen(&mut self) {
        let len = self.len;
        assert!(len < self.capacity, "the deque is full at {} items", len);
        self.len += 1;
    }
}

impl<T: Clone + Default + Debug> Debug for Deque<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_list()
            .entries((0..self.len).map(|steps| &self.slots[self.place(steps)]))
            .finish()
    }
}
