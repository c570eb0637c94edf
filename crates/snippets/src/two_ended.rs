//! BFS from both ends at once, which meets in the middle.
//!
//! It expands a whole layer at a time, on the side with the smaller frontier. Until the sides touch,
//! every path is longer than the layers finished, so the first touch gives the distance, and one
//! byte a state is enough.
//!
//! - Needs: on the goal's side, the moves are pushed reversed. Marks above 2 are walls.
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
//!         Side::Goal => search.push_if(n / 2, n % 2 == 0),
//!     }
//! }
//! assert_eq!(search.distance(), Some(4));
//! ```

use super::queue::Queue;
use super::store::Store;
use super::traced::Traced;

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
    active: Queue<T::State>,
    resting: Queue<T::State>,
    left_in_layer: usize,
    depth: u32,
    here: T::State,
    /// The two states of the move that joined the sides.
    meeting: Option<(T::State, T::State)>,
}

impl<T: Store<Mark = u8>> TwoEnded<T> {
    /// A search between two states, which it enters even if they are walls.
    #[inline(always)]
    pub fn new(mut store: T, start: T::State, goal: T::State) -> Self {
        let (mut active, mut resting) = (Queue::new(63), Queue::new(63));
        for (end, side) in [(&start, Side::Start), (&goal, Side::Goal)] {
            *store.slot(end) = side as u8;
            store.pushed(end, true);
        }
        let meeting =
            (store.get(&start) == Side::Goal as u8).then(|| (start.clone(), goal.clone()));
        active.push(start.clone());
        resting.push(goal);
        let side = Side::Start;
        Self { store, side, active, resting, left_in_layer: 0, depth: 0, here: start, meeting }
    }

    /// Offers a neighbour of the state last popped.
    #[inline(always)]
    pub fn push(&mut self, state: T::State) {
        self.push_if(state, true);
    }

    /// Offers it if `allowed`, without a branch. The store must have room for it either way.
    #[inline(always)]
    pub fn push_if(&mut self, state: T::State, allowed: bool) {
        let mark = self.store.slot(&state);
        if allowed & (*mark == self.side as u8 ^ WALL) {
            self.meeting = Some((self.here.clone(), state));
            return;
        }
        let fresh = allowed & (*mark == 0);
        *mark |= self.side as u8 * fresh as u8;
        self.store.pushed(&state, fresh);
        self.active.make_room();
        self.active.push_if(state, fresh);
    }

    /// The next state to expand, until the sides meet or one runs out.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(T::State, Side)> {
        if self.meeting.is_some() {
            return None;
        }
        if self.left_in_layer == 0 {
            if self.resting.len() < self.active.len() {
                std::mem::swap(&mut self.active, &mut self.resting);
                self.side = if self.side == Side::Start { Side::Goal } else { Side::Start };
            }
            self.left_in_layer = self.active.len();
            self.depth += 1;
        }
        self.here = self.active.pop()?;
        self.left_in_layer -= 1;
        self.store.popped(Some(&self.here));
        Some((self.here.clone(), self.side))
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
        let (near, far) = self.meeting.clone()?;
        let mut path = self.store.path_to(near)?;
        path.extend(self.store.path_to(far)?.into_iter().rev());
        path.dedup();
        if self.side == Side::Goal {
            path.reverse();
        }
        Some(path)
    }
}
