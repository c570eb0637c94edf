//! Connected components, with a label for each state and a size for each label.
//!
//! With a `Traced` store, each state also gets a shortest path from the first of its component.
//!
//! - Known as: connected components, labelling, islands.
//! - Needs: every move can be made in both directions. It panics at a move that joins two
//!   components, so leave a grid's walls out of `states`.
//! - Time: O(states + moves).
//! - Proven on: kattis-ticketcompleted.
//!
//! ```
//! use snippets::{Components, Dense};
//!
//! let neighbours = [vec![3], vec![], vec![3], vec![0, 2]];
//! let parts = Components::new(Dense::new(4), 0..4, |&vertex| neighbours[vertex].clone());
//! assert_eq!((parts.sizes, parts.labels.values), (vec![3, 1], vec![0, 1, 0, 0]));
//! ```

use super::guard::turn_back;
use super::store::{Store, INF};

/// Components, numbered from 0 in the order found.
#[derive(Clone, Debug)]
pub struct Components<T> {
    /// The component of each state; `INF` for a state in none.
    pub labels: T,
    /// How many states each has.
    pub sizes: Vec<usize>,
}

impl<T: Store<Mark = u32>> Components<T> {
    /// Labels the component of each of `states`.
    #[track_caller]
    pub fn new<I: IntoIterator<Item = T::State>>(
        labels: T,
        states: impl IntoIterator<Item = T::State>,
        mut neighbours: impl FnMut(&T::State) -> I,
    ) -> Self {
        let mut parts = Self { labels, sizes: Vec::new() };
        let mut members = Vec::new();
        for first in states {
            if parts.labels.get(&first) != INF || parts.labels.is_border(&first) {
                continue;
            }
            members.clear();
            parts.enter(first, &mut members);
            let mut done = 0;
            while let Some(here) = members.get(done) {
                parts.labels.popped(Some(here));
                for next in neighbours(here) {
                    parts.enter(next, &mut members);
                }
                done += 1;
            }
            parts.labels.popped(None);
            parts.sizes.push(members.len());
        }
        parts
    }

    /// Adds a state to the newest component, unless it is there already.
    #[track_caller]
    fn enter(&mut self, state: T::State, members: &mut Vec<T::State>) {
        let newest = self.sizes.len() as u32;
        let label = self.labels.slot(&state);
        assert!(*label >= newest, "a move leads one way only, or a wall is among the states");
        if *label == INF {
            *label = newest;
            if !turn_back(&mut self.labels, &state) {
                self.labels.pushed(&state, true);
                members.push(state);
            }
        }
    }
}
