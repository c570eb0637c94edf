//! Flood fill: marks all that the sources reach.
//!
//! - Needs: a store of `bool`, in which states that start as `true` are walls.
//! - Time: O(states + moves).
//! - Proven on: kattis-coast.
//!
//! ```
//! use snippets::{flood_fill, Grid};
//!
//! let room = Grid::parse(&["..#."]);
//! let walls = room.clone().map(|cell| cell != b'.');
//! let (_marks, count) = flood_fill(walls, [room.at(0, 0)], |&here| room.around(here));
//! assert_eq!(count, 2);
//! ```

use super::bfs::Bfs;
use super::store::Store;

/// The store with every reached state set to `true`, and how many those are.
pub fn flood_fill<T: Store<Mark = bool>, I: IntoIterator<Item = T::State>>(
    store: T,
    sources: impl IntoIterator<Item = T::State>,
    mut neighbours: impl FnMut(&T::State) -> I,
) -> (T, usize) {
    let (mut bfs, mut count) = (Bfs::marking(store), 0);
    sources.into_iter().for_each(|source| bfs.push(source));
    while let Some((here, _)) = bfs.pop() {
        count += 1;
        for next in neighbours(&here) {
            bfs.push(next);
        }
    }
    (bfs.store, count)
}
