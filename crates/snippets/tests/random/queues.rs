//! The queues, against std's.

use crate::{for_seeds, panic_of};
use snippets::{Deque, Queue, RadixHeap};
use std::collections::{BTreeSet, VecDeque};

#[test]
fn queue_acts_as_vec_deque() {
    for_seeds(200, |rng| {
        let (capacity, grows) = (rng.below(9), rng.percent(50));
        let (mut queue, mut model) = (Queue::new(capacity), VecDeque::new());
        for item in 0..300 {
            match rng.below(3) {
                0 if model.len() < capacity && !grows => {
                    queue.push(item);
                    model.push_back(item);
                }
                0 | 1 if grows => {
                    let wanted = rng.percent(70);
                    queue.offer(item, wanted);
                    model.extend(wanted.then_some(item));
                }
                _ => assert_eq!(queue.pop(), model.pop_front()),
            }
            assert_eq!((queue.len(), queue.is_empty()), (model.len(), model.is_empty()));
        }
    });
}

#[test]
fn deque_acts_as_vec_deque() {
    for_seeds(200, |rng| {
        let capacity = rng.below(9);
        let (mut deque, mut model) = (Deque::new(capacity), VecDeque::new());
        for item in 0..300 {
            match rng.below(4) {
                0 if model.len() < capacity => {
                    deque.push_front(item);
                    model.push_front(item);
                }
                1 if model.len() < capacity => {
                    deque.push_back(item);
                    model.push_back(item);
                }
                2 => assert_eq!(deque.pop_front(), model.pop_front()),
                _ => assert_eq!(deque.pop_back(), model.pop_back()),
            }
            assert_eq!((deque.len(), deque.is_empty()), (model.len(), model.is_empty()));
        }
    });
}

#[test]
fn going_past_the_capacity_is_a_clear_panic() {
    for capacity in 0..6 {
        let (mut queue, mut deque) = (Queue::new(capacity), Deque::new(capacity));
        // Sliding along the array must not change what fits.
        for item in 0..50 * capacity {
            if item >= capacity {
                assert_eq!(queue.pop(), deque.pop_front());
            }
            queue.push(item);
            deque.push_back(item);
        }
        assert_eq!(panic_of(|| queue.push(0)), format!("the queue is full at {capacity} items"));
        let full = format!("the deque is full at {capacity} items");
        assert_eq!(panic_of(|| deque.push_front(0)), full);
        assert_eq!(panic_of(|| deque.push_back(0)), full);
    }
}

#[test]
fn heap_acts_as_a_sorted_set() {
    for_seeds(200, |rng| {
        let (mut heap, mut model, mut last) = (RadixHeap::new(), BTreeSet::new(), 0_u64);
        for item in 0..200 {
            if rng.percent(55) {
                let key = last.saturating_add(rng.bits() >> rng.below(64));
                heap.push(key, item);
                model.insert((key, item));
            } else {
                let popped = heap.pop();
                assert_eq!(popped.map(|it| it.0), model.first().map(|it| it.0));
                assert!(popped.iter().all(|it| model.remove(it)));
                last = popped.map_or(0, |it| it.0);
            }
        }
    });
}
