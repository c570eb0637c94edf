//! Flood fill: marks all that the sources reach.
//!
//! - Known as: reachability, paint bucket.
//! - Needs: a store of `bool`, in which states that start as `true` are walls. A source that is a
//!   wall reaches nothing.
//! - Time: O(states + moves).
//! - Proven on: kattis-coast.
//!
//! ```
//! use snippets::{flood_fill, Dense};
//!
//! let (wet, count) = flood_fill(Dense::new(6), [0], |&here| [(here + 2) % 6]);
//! assert_eq!((wet[4], wet[5], count), (true, false, 3));
//! ```

use super::bfs::Bfs;
use super::store::Store;

/// The store with every reached state set to `true`, and how many those are.
#[track_caller]
pub fn flood_fill<T: Store<Mark = bool>, I: IntoIterator<Item = T::State>>(
    store: T,
    sources: impl IntoIterator<Item = T::State>,
    mut neighbours: impl FnMut(&T::State) -> I,
) -> (T, usize) {
    let mut bfs = Bfs::marking(store);
    for source in sources {
        bfs.push(source);
    }
    let mut count = 0;
    while let Some((here, _)) = bfs.pop() {
        count += 1;
        for next in neighbours(&here) {
            bfs.push(next);
        }
    }
    (bfs.store, count)
}
