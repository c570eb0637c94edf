//! Connected components, with a label for each state and a size for each label.
//!
//! - Needs: every move can be made in both directions.
//! - Time: O(states + moves).
//! - Proven on: kattis-ticketcompleted.
//!
//! ```
//! use snippets::{Components, Dense, Graph};
//!
//! let graph = Graph::undirected(4, &[(0, 3), (3, 2)]);
//! let parts = Components::new(Dense::new(4), 0..4, |&vertex| graph.neighbours(vertex));
//! assert_eq!((parts.sizes, parts.labels.values), (vec![3, 1], vec![0, 1, 0, 0]));
//! ```

use super::store::{Store, INF};

/// Components, numbered from 0 in the order found.
pub struct Components<T> {
    /// The component of each state; `INF` for a state in none.
    pub labels: T,
    /// How many states each has.
    pub sizes: Vec<usize>,
}

impl<T: Store<Mark = u32>> Components<T> {
    /// Labels the component of each of `states`.
    pub fn new<I: IntoIterator<Item = T::State>>(
        mut labels: T,
        states: impl IntoIterator<Item = T::State>,
        mut neighbours: impl FnMut(&T::State) -> I,
    ) -> Self {
        let (mut sizes, mut members) = (Vec::new(), Vec::new());
        for first in states {
            let label = sizes.len() as u32;
            let mut enter = |state: T::State, members: &mut Vec<T::State>| {
                let mark = labels.slot(&state);
                if *mark == INF {
                    *mark = label;
                    members.push(state);
                }
            };
            enter(first, &mut members);
            let mut size = 0;
            while let Some(here) = members.pop() {
                size += 1;
                neighbours(&here).into_iter().for_each(|next| enter(next, &mut members));
            }
            sizes.extend((size > 0).then_some(size));
        }
        Self { labels, sizes }
    }
}
