//! BFS from both ends at once, which meets in the middle.
//!
//! It expands a whole layer at a time, on the side with the smaller frontier. Until the sides touch,
//! every path is longer than the layers finished, so the first touch gives the distance, and one
//! byte a state is enough.
//!
//! - Known as: bidirectional BFS, meet in the middle.
//! - Needs: on the goal's side, the moves are pushed reversed, which it cannot check. The store
//!   holds only 0 and `WALL`, and neither end is a wall.
//! - Time: O(states + moves); about b^(d/2) states where BFS sees b^d.
//! - Proven on: luogu-p1379, luogu-p1746, acwing-190.
//!
//! ```
//! use snippets::{Dense, Hashed, Side, TwoEnded};
//!
//! // From 1 to 10 by adding one or doubling.
//! let mut search = TwoEnded::new(Hashed::new(), 1, 10);
//! while let Some((n, side)) = search.pop() {
//!     if side == Side::Start {
//!         search.push(n + 1);
//!         search.push(n * 2);
//!     } else {
//!         search.push(n - 1);
//!         search.push_if(n / 2, n % 2 == 0);
//!     }
//! }
//! assert_eq!(search.distance_to(10), Some(4));
//! assert_eq!(TwoEnded::new(Dense::new(9), 3, 3).distance_to(3), Some(0));
//! ```

use super::guard::{turn_back, Guard};
use super::hashed::Lent;
use super::queue::Queue;
use super::store::{Erase, Mark, Store};
use super::traced::Traced;
use std::fmt::{self, Debug};

/// In a store of bytes, the mark of a state that no search may enter.
pub const WALL: u8 = 3;

impl Mark for u8 {
    const UNSEEN: u8 = 0;

    fn is_reached(self) -> bool {
        self != Self::UNSEEN && self != WALL
    }
}

impl Lent for u8 {
    const ABSENT: &'static u8 = &0;
}

/// The end that a state was reached from. Its value is the state's mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    /// Moves go forwards.
    Start = 1,
    /// Moves go backwards.
    Goal = 2,
}

impl Side {
    /// The opposite end.
    pub fn other(self) -> Self {
        match self {
            Self::Start => Self::Goal,
            Self::Goal => Self::Start,
        }
    }
}

/// A search in progress.
pub struct TwoEnded<T: Store> {
    /// The side of every state seen.
    pub store: T,
    goal: T::State,
    side: Side,
    near: Queue<T::State>,
    far: Queue<T::State>,
    left_in_layer: usize,
    depth: u32,
    /// The state of the far side that the near one touched.
    meeting: Option<T::State>,
    guard: Guard,
}

impl<T: Store<Mark = u8>> TwoEnded<T> {
    /// A search between two states. Panics if one is a wall. `make judge` also reads the whole
    /// store, and panics at any mark but 0 and `WALL`.
    #[inline(always)]
    #[track_caller]
    pub fn new(store: T, start: T::State, goal: T::State) -> Self {
        #[cfg(not(feature = "submission"))]
        assert!(store.is_blank(), "the store must hold only 0 and `WALL`, as `grid.unseen()` does");
        let mut search = Self {
            store,
            goal,
            side: Side::Start,
            near: Queue::new(128),
            far: Queue::new(128),
            left_in_layer: 0,
            depth: 0,
            meeting: None,
            guard: Guard::default(),
        };
        search.push_ends(start);
        search
    }

    /// The goal is pushed last, so its side is the first to be popped.
    #[inline(always)]
    #[track_caller]
    fn push_ends(&mut self, start: T::State) {
        let goal = self.goal.clone();
        assert!(self.store.get(&start) == u8::UNSEEN, "the start is a wall in the store");
        assert!(self.store.get(&goal) == u8::UNSEEN, "the goal is a wall in the store");
        self.side = Side::Start;
        self.push(start);
        self.turn();
        self.push(goal);
    }

    fn turn(&mut self) {
        std::mem::swap(&mut self.near, &mut self.far);
        self.side = self.side.other();
    }

    /// Offers a neighbour of the state last popped.
    #[inline(always)]
    #[track_caller]
    pub fn push(&mut self, state: T::State) {
        #[cfg(not(feature = "submission"))]
        self.guard.before_push(&self.store, &state);
        let mark = self.store.slot(&state);
        // `WALL` has the bits of both sides, so without this side's it is the other's mark.
        if *mark == WALL ^ self.side as u8 {
            rarely();
            // The sides cannot meet on a grid's border, where a mark lasts only until it is popped.
            if !self.store.is_border(&state) {
                self.meeting = Some(state);
            }
            return;
        }
        let is_new = *mark == u8::UNSEEN;
        // This changes only an unseen state, with no branch.
        *mark |= self.side as u8;
        self.store.pushed(&state, is_new);
        self.near.offer(state, is_new);
    }

    /// Offers it if `allowed`.
    #[inline(always)]
    #[track_caller]
    pub fn push_if(&mut self, state: T::State, allowed: bool) {
        if allowed {
            self.push(state);
        }
    }

    /// The next state to expand, until the sides meet or one runs out.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(T::State, Side)> {
        while self.meeting.is_none() {
            if self.left_in_layer == 0 {
                if self.far.len() < self.near.len() {
                    self.turn();
                }
                self.left_in_layer = self.near.len();
                self.depth += 1;
            }
            let Some(state) = self.near.pop() else {
                self.guard.popped(&mut self.store, None);
                return None;
            };
            self.left_in_layer -= 1;
            if !turn_back(&mut self.store, &state) {
                self.guard.popped(&mut self.store, Some(&state));
                return Some((state, self.side));
            }
        }
        None
    }

    /// No path is shorter than this. Stop when it passes a limit on the answer.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The fewest moves, if the sides have met so far.
    pub fn distance(&self) -> Option<u32> {
        self.meeting.as_ref().map(|_| self.depth)
    }

    /// `None` if there is no way to the goal. Panics for any other state, or before the search ends.
    #[track_caller]
    pub fn distance_to(&self, goal: T::State) -> Option<u32>
    where
        T::State: PartialEq,
    {
        assert!(goal == self.goal, "a two-ended search knows only the distance to its goal");
        self.guard.before_answer(self.meeting.is_some());
        self.distance()
    }
}

impl<T: Erase<Mark = u8>> TwoEnded<T> {
    /// Searches anew, between the same walls. It takes O(size), or with `Traced` O(states seen).
    #[track_caller]
    pub fn restart(&mut self, start: T::State, goal: T::State) {
        // A wall has a mark of its own here, so every other mark may go.
        const ANY_NUMBER: usize = usize::MAX;
        self.store.erase(ANY_NUMBER);
        self.goal = goal;
        self.near.clear();
        self.far.clear();
        self.left_in_layer = 0;
        self.depth = 0;
        self.meeting = None;
        self.guard = Guard::default();
        self.push_ends(start);
    }
}

impl<T: Store<Mark = u8>> TwoEnded<Traced<T>>
where
    T::State: PartialEq,
{
    /// The states of a shortest path, from the start to the goal, if the sides have met.
    pub fn path(&self) -> Option<Vec<T::State>> {
        let far_half = self.store.path_to(self.meeting.clone()?)?;
        let near_half = self.store.path();
        let (mut path, from_goal) = match self.side {
            Side::Start => (near_half, far_half),
            Side::Goal => (far_half, near_half),
        };
        path.extend(from_goal.into_iter().rev());
        Some(path)
    }
}

/// A call tells the compiler to keep its branch out of the way of the others.
#[cold]
fn rarely() {}

impl<T: Store + Debug> Debug for TwoEnded<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.store.fmt(formatter)
    }
}
