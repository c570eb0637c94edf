//! BFS from both ends at once, which meets in the middle.
//!
//! It expands a whole layer at a time, on the side with the smaller frontier. Until the sides touch,
//! every path is longer than the layers finished, so the first touch gives the distance, and one
//! byte a state is enough.
//!
//! - Needs: on the goal's side, the moves are pushed reversed. States marked `WALL` are never entered.
//! - Time: O(states + moves); about b^(d/2) states where BFS sees b^d.
//! - Proven on: luogu-p1379, luogu-p1746, acwing-190.
//!
//! ```
//! use snippets::{Hashed, Side, TwoEnded};
//!
//! // From 1 to 10 by adding one or doubling.
//! let mut search = TwoEnded::new(Hashed::new(), 1, 10);
//! while let Some((n, side)) = search.pop() {
//!     search.push(if side == Side::Start { n + 1 } else { n - 1 });
//!     match side {
//!         Side::Start => search.push(n * 2),
//!         Side::Goal if n % 2 == 0 => search.push(n / 2),
//!         Side::Goal => {}
//!     }
//! }
//! assert_eq!(search.distance(), Some(4));
//! ```

use super::queue::Queue;
use super::store::Store;
use super::traced::Traced;
use std::mem::{swap, ManuallyDrop};

/// The mark of a state that neither side may enter.
pub const WALL: u8 = 3;

/// The end that a state was reached from. Its value is the state's mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    /// Moves go forwards.
    Start = 1,
    /// Moves go backwards.
    Goal = 2,
}

/// A search in progress.
pub struct TwoEnded<T: Store> {
    /// The side of every state seen.
    pub store: T,
    side: Side,
    near: Queue<T::State>,
    far: Queue<T::State>,
    left_in_layer: usize,
    depth: u32,
    /// The state of the far side that the near one touched.
    meeting: Option<T::State>,
}

impl<T: Store<Mark = u8>> TwoEnded<T> {
    /// A search between two states, which must not be walls.
    ///
    /// It is built inside `ManuallyDrop`, since code to drop it on a panic here slows the whole search.
    #[inline(always)]
    pub fn new(store: T, start: T::State, goal: T::State) -> Self {
        let (side, near, far) = (Side::Start, Queue::new(128), Queue::new(128));
        let new = Self { store, side, near, far, left_in_layer: 0, depth: 0, meeting: None };
        let mut new = ManuallyDrop::new(new);
        new.push(start);
        new.turn();
        new.push(goal);
        ManuallyDrop::into_inner(new)
    }

    fn turn(&mut self) {
        swap(&mut self.near, &mut self.far);
        self.side = [Side::Goal, Side::Start][self.side as usize - 1];
    }

    /// Offers a neighbour of the state last popped.
    #[inline(always)]
    pub fn push(&mut self, state: T::State) {
        let mark = self.store.slot(&state);
        if *mark == self.side as u8 ^ WALL {
            return self.meeting = Some(state);
        }
        let fresh = *mark == 0;
        *mark |= self.side as u8;
        self.store.pushed(&state, fresh);
        self.near.offer(state, fresh);
    }

    /// The next state to expand, until the sides meet or one runs out.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(T::State, Side)> {
        if self.meeting.is_some() {
            return None;
        }
        if self.left_in_layer == 0 {
            if self.far.len() < self.near.len() {
                self.turn();
            }
            (self.left_in_layer, self.depth) = (self.near.len(), self.depth + 1);
        }
        let state = self.near.pop()?;
        self.left_in_layer -= 1;
        self.store.popped(Some(&state));
        Some((state, self.side))
    }

    /// No path is shorter than this. Stop when it passes a limit on the answer.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The fewest moves, if the sides have met.
    pub fn distance(&self) -> Option<u32> {
        self.meeting.as_ref().map(|_| self.depth)
    }
}

impl<T: Store<Mark = u8>> TwoEnded<Traced<T>>
where
    T::State: PartialEq,
{
    /// The states of a shortest path, from the start to the goal, if the sides have met.
    pub fn path(&self) -> Option<Vec<T::State>> {
        let mut path = self.store.path_to(self.meeting.clone()?)?;
        path.extend(self.store.path().into_iter().rev());
        if self.side == Side::Start {
            path.reverse();
        }
        Some(path)
    }
}
