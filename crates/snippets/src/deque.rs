//! A double-ended queue on one array. When an end runs out of room, the items move to the middle.
//!
//! - Needs: for the pushes, no more items at once than the capacity. Past it, they panic.
//! - Time: O(1) an operation, amortised.
//! - Proven on: luogu-p4554, acwing-175.
//!
//! ```
//! let mut deque = snippets::Deque::new(2);
//! deque.push_back(2);
//! deque.push_front(1);
//! assert_eq!((deque.pop_back(), deque.pop_front()), (Some(2), Some(1)));
//! ```

/// The items are `slots[head + 1..tail]`, so both indices point at free slots.
pub struct Deque<T> {
    slots: Vec<T>,
    head: usize,
    tail: usize,
}

impl<T: Clone + Default> Deque<T> {
    /// An empty deque with room for `capacity` items.
    pub fn new(capacity: usize) -> Self {
        Self { slots: vec![T::default(); 2 * capacity + 4], head: 1, tail: 2 }
    }

    /// How many items wait.
    pub fn len(&self) -> usize {
        self.tail - self.head - 1
    }

    /// Whether none does.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds an item before the others. Panics if the deque is full.
    #[track_caller]
    pub fn push_front(&mut self, item: T) {
        self.push(item, true);
    }

    /// Adds an item after the others. Panics if the deque is full.
    #[track_caller]
    pub fn push_back(&mut self, item: T) {
        self.push(item, false);
    }

    #[track_caller]
    fn push(&mut self, item: T, front: bool) {
        assert!(self.len() + 2 < self.slots.len() / 2, "the deque is full at {} items", self.len());
        self.offer(item, front, !front);
    }

    /// Adds the item at the ends that want it, and grows if it must. It is written at both, which
    /// spares a branch that a search's data makes unpredictable.
    #[inline(always)]
    pub fn offer(&mut self, item: T, front: bool, back: bool) {
        if self.head == 0 || self.tail >= self.slots.len() {
            (self.slots, self.head, self.tail) = centred(&self.slots, self.head, self.tail);
        }
        self.slots[self.tail] = item.clone();
        self.slots[self.head] = item;
        self.head -= front as usize;
        self.tail += back as usize;
    }

    /// Takes the first item.
    pub fn pop_front(&mut self) -> Option<T> {
        let item = self.slots[..self.tail].get(self.head + 1)?;
        self.head += 1;
        Some(item.clone())
    }

    /// Takes the last item.
    pub fn pop_back(&mut self) -> Option<T> {
        self.tail -= (!self.is_empty()).then_some(1)?;
        Some(self.slots[self.tail].clone())
    }
}

#[cold]
fn centred<T: Clone + Default>(old: &[T], head: usize, tail: usize) -> (Vec<T>, usize, usize) {
    let size = old.len().max(2 * (tail - head) + 2);
    let (mut slots, start) = (vec![T::default(); size], (size + head - tail) / 2);
    slots[start..][..tail - head].clone_from_slice(&old[head..tail]);
    (slots, start, start + tail - head)
}
