//! A double-ended queue on one array. When an end runs out of room, the items move to the middle.
//!
//! - Needs: no more items at once than the capacity. Past it, a push panics.
//! - Time: O(1) an operation, amortised.
//! - Proven on: random operations, against `VecDeque`.
//!
//! ```
//! let mut deque = snippets::Deque::new(2);
//! deque.push_back(2);
//! deque.push_front(1);
//! assert_eq!((deque.pop_back(), deque.pop_front()), (Some(2), Some(1)));
//! ```

/// The items are `slots[head + 1..tail]`, in an array of about twice the capacity.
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
        self.make_room();
        self.slots[self.head] = item;
        self.head -= 1;
    }

    /// Adds an item after the others. Panics if the deque is full.
    #[track_caller]
    pub fn push_back(&mut self, item: T) {
        self.make_room();
        self.slots[self.tail] = item;
        self.tail += 1;
    }

    #[track_caller]
    fn make_room(&mut self) {
        let (len, size) = (self.len(), self.slots.len());
        assert!(len + 2 < size / 2, "the deque is full at {} items", len);
        if self.head == 0 || self.tail == size {
            let head = (size - len - 1) / 2;
            self.slots.rotate_left((size + self.head - head) % size);
            (self.head, self.tail) = (head, head + len + 1);
        }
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
