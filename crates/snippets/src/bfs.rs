//! Breadth-first search from one source or many, when every move costs 1.
//!
//! The queue holds one layer and part of the next, so a counter gives the distance, and a store of
//! one byte a state is enough. A distance is final when its state is pushed.
//!
//! - Needs: the sources are pushed before the first pop, or after the last.
//! - Time: O(states + moves).
//! - Proven on: luogu-p8628, acwing-173, acwing-1096, luogu-p4011, cses-1193.
//!
//! ```
//! use snippets::{Bfs, Grid};
//!
//! let maze = Grid::parse(&["S#.", "..."]);
//! let mut bfs = Bfs::new(maze.unseen());
//! bfs.push(maze.find(b'S'));
//! while let Some((here, _steps)) = bfs.pop() {
//!     for next in maze.around(here) {
//!         bfs.push_if(next, maze[next] == b'.');
//!     }
//! }
//! assert_eq!(bfs.store[maze.at(0, 2)], 4);
//! ```

use super::queue::Queue;
use super::store::{Store, Visit};

/// A search in progress.
pub struct Bfs<T: Store> {
    /// What it has found so far.
    pub store: T,
    queue: Queue<T::State>,
    next_distance: u32,
    left_in_layer: usize,
}

impl<T: Store<Mark = u32>> Bfs<T> {
    /// A search that records every distance.
    pub fn new(store: T) -> Self {
        Self { store, queue: Queue::new(128), next_distance: 0, left_in_layer: 0 }
    }
}

impl<T: Store<Mark = bool>> Bfs<T> {
    /// A faster search that records only `true`. States that start as `true` are walls.
    pub fn marking(store: T) -> Self {
        Self { store, queue: Queue::new(128), next_distance: 0, left_in_layer: 0 }
    }
}

impl<M: Visit, T: Store<Mark = M>> Bfs<T> {
    /// Offers a source, or a neighbour of the state last popped.
    #[inline(always)]
    pub fn push(&mut self, state: T::State) {
        self.push_if(state, true);
    }

    /// Offers it if `allowed`, without a branch. The store must have room for it either way.
    #[inline(always)]
    pub fn push_if(&mut self, state: T::State, allowed: bool) {
        let mark = self.store.slot(&state);
        let fresh = allowed & (*mark == M::UNSEEN);
        *mark = mark.visit(self.next_distance, allowed);
        self.store.pushed(&state, fresh);
        self.queue.offer(state, fresh);
    }

    /// The nearest waiting state and its distance. After `None`, new sources may be pushed.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(T::State, u32)> {
        if self.left_in_layer == 0 {
            self.left_in_layer = self.queue.len();
            self.next_distance = if self.queue.is_empty() { 0 } else { self.next_distance + 1 };
        }
        let state = self.queue.pop();
        self.store.popped(state.as_ref());
        let state = state?;
        self.left_in_layer -= 1;
        Some((state, self.next_distance - 1))
    }
}
