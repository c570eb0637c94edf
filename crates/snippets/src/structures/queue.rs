//! A first-in, first-out queue: one array, a head index and a tail index.
//!
//! When the tail reaches the end, the waiting items slide back to the start. So a search needs room
//! only for its frontier, which stays in cache, and a push is one compare, one store and one add.
//!
//! - Known as: FIFO, array queue.
//! - Needs: nothing. `push` panics at the capacity, and `offer` raises it.
//! - Time: O(1) an operation, amortised.
//! - Proven on: luogu-p8628, luogu-p1746.
//!
//! ```
//! let mut queue = snippets::Queue::new(2);
//! queue.push('a');
//! queue.offer('b', false);
//! assert_eq!((queue.pop(), queue.pop()), (Some('a'), None));
//! ```

use std::fmt::{self, Debug};

/// The items are `slots[head..tail]`. Twice as many slots as the capacity make slides rare.
pub struct Queue<T> {
    /// Boxed for speed. A call that borrows a part of the queue forces the whole search out of the
    /// processor's registers, and with the box, `slide_and_append` borrows only the heap.
    slots: Box<Vec<T>>,
    head: usize,
    tail: usize,
}

impl<T: Clone + Default> Queue<T> {
    /// An empty queue with room for `capacity` items.
    pub fn new(capacity: usize) -> Self {
        Self { slots: Box::new(vec![T::default(); 2 * capacity + 1]), head: 0, tail: 0 }
    }

    /// How many items wait.
    pub fn len(&self) -> usize {
        self.tail - self.head
    }

    /// Whether none does.
    pub fn is_empty(&self) -> bool {
        self.head == self.tail
    }

    /// Drops them all.
    pub fn clear(&mut self) {
        self.head = self.tail;
    }

    /// Adds an item at the tail if it is `wanted`. It never panics, and grows the queue if need be.
    #[inline(always)]
    pub fn offer(&mut self, item: T, wanted: bool) {
        // Writing either way spares a branch that a search's data makes unpredictable.
        if let Some(slot) = self.slots.get_mut(self.tail) {
            *slot = item;
        } else {
            slide_and_append(&mut self.slots, self.head, item);
            self.tail -= self.head;
            self.head = 0;
        }
        self.tail += usize::from(wanted);
    }

    /// Takes the item at the head.
    pub fn pop(&mut self) -> Option<T> {
        if self.is_empty() {
            return None;
        }
        let item = self.slots[self.head].clone();
        self.head += 1;
        Some(item)
    }
}

/// Moves `slots[head..]` to the start, and puts the item after it.
/// The array is doubled if the waiting items fill more than half of it.
#[cold]
fn slide_and_append<T: Clone>(slots: &mut Vec<T>, head: usize, item: T) {
    slots.rotate_left(head);
    let waiting = slots.len() - head;
    if waiting > slots.len() / 2 {
        slots.extend_from_within(..);
    }
    slots[waiting] = item;
}

// Other snippets do without the rest.

impl<T: Clone + Default> Queue<T> {
    /// How many items may wait at once.
    pub fn capacity(&self) -> usize {
        self.slots.len() / 2
    }

    /// Adds an item at the tail. It never grows the queue, and panics at the capacity.
    #[track_caller]
    pub fn push(&mut self, item: T) {
        assert!(self.len() < self.capacity(), "the queue is full at {} items", self.len());
        self.offer(item, true);
    }
}

impl<T: Debug> Debug for Queue<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.slots[self.head..self.tail].fmt(formatter)
    }
}
