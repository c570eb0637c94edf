//! A first-in, first-out queue: one array, a head index and a tail index.
//!
//! When the tail reaches the end, the waiting items slide back to the start. So a search needs room
//! only for its frontier, which stays in cache, and a push is one compare, one store and one add.
//!
//! - Needs: for `push`, no more items at once than the capacity. Past it, it panics.
//! - Time: O(1) an operation, amortised.
//! - Proven on: luogu-p8628, luogu-p1746.
//!
//! ```
//! let mut queue = snippets::Queue::new(2);
//! queue.push('a');
//! queue.offer('b', false);
//! assert_eq!((queue.pop(), queue.pop()), (Some('a'), None));
//! ```

/// The items are `slots[head..tail]`. There are twice as many slots as the capacity.
pub struct Queue<T> {
    slots: Vec<T>,
    head: usize,
    tail: usize,
}

impl<T: Clone + Default> Queue<T> {
    /// An empty queue with room for `capacity` items.
    pub fn new(capacity: usize) -> Self {
        Self { slots: vec![T::default(); 2 * capacity + 1], head: 0, tail: 0 }
    }

    /// How many items wait.
    pub fn len(&self) -> usize {
        self.tail - self.head
    }

    /// Whether none does.
    pub fn is_empty(&self) -> bool {
        self.head == self.tail
    }

    /// Adds an item at the tail. Panics if the queue is full.
    #[track_caller]
    pub fn push(&mut self, item: T) {
        assert!(self.len() < self.slots.len() / 2, "the queue is full at {} items", self.len());
        self.offer(item, true);
    }

    /// Adds the item if `wanted`, and grows if it must. The item is written either way, which
    /// spares a branch that a search's data makes unpredictable.
    #[inline(always)]
    pub fn offer(&mut self, item: T, wanted: bool) {
        while self.tail >= self.slots.len() {
            self.slots = slid(std::mem::take(&mut self.slots), self.head);
            (self.head, self.tail) = (0, self.len());
        }
        self.slots[self.tail] = item;
        self.tail += wanted as usize;
    }

    /// Takes the item at the head.
    pub fn pop(&mut self) -> Option<T> {
        let item = self.slots[..self.tail].get(self.head)?;
        self.head += 1;
        Some(item.clone())
    }
}

/// Takes the array by value, so that the queue's fields can stay in registers.
#[cold]
fn slid<T: Clone>(mut slots: Vec<T>, head: usize) -> Vec<T> {
    slots.rotate_left(head);
    if head <= slots.len() / 2 {
        slots.extend_from_within(..);
    }
    slots
}
