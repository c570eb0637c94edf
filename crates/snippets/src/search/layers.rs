//! The states at each distance from the sources, a layer at a time and only when asked for.
//!
//! - Known as: BFS levels, frontier.
//! - Needs: a store of `bool`, in which states that start as `true` are walls. A source that is a
//!   wall reaches nothing.
//! - Time: O(states + moves) of the layers taken.
//! - Proven on: random graphs, against Bellman-Ford.
//!
//! ```
//! use snippets::{layers, Dense, Hashed};
//!
//! let mut rings = layers(Hashed::new(), [0], |&n: &i32| [n - 1, n + 1]);
//! assert_eq!(rings.nth(2), Some(vec![-2, 2]));
//! assert_eq!(layers(Dense::new(5), [0], |&n| [(n + 1) % 5]).count(), 5);
//! ```

use super::bfs::Bfs;
use super::store::Store;

/// Yields the sources, then the states one move away, and so on while there are any.
#[track_caller]
pub fn layers<T: Store<Mark = bool>, I: IntoIterator<Item = T::State>>(
    store: T,
    sources: impl IntoIterator<Item = T::State>,
    mut neighbours: impl FnMut(&T::State) -> I,
) -> impl Iterator<Item = Vec<T::State>> {
    let mut bfs = Bfs::marking(store);
    for source in sources {
        bfs.push(source);
    }
    let mut upcoming = bfs.pop();
    std::iter::from_fn(move || {
        let (_, distance) = upcoming.clone()?;
        let mut layer = Vec::new();
        while let Some((here, _)) = upcoming.clone().filter(|&(_, steps)| steps == distance) {
            for next in neighbours(&here) {
                bfs.push(next);
            }
            layer.push(here);
            upcoming = bfs.pop();
        }
        Some(layer)
    })
}
