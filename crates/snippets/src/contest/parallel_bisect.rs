//! Parallel binary search: for each of many queries, the first moment of a process at which it holds.
//!
//! - Known as: offline binary search, simultaneous binary search, parallel binary search.
//! - Needs: tests that stay true once they hold.
//! - Time: the process runs log(steps) times, and each query is tested once in each run.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{parallel_bisect, DisjointSets};
//!
//! // After how many of the roads is each pair of towns connected?
//! let (roads, pairs) = ([(0, 1), (2, 1), (0, 2)], [(0, 2), (1, 1), (0, 3)]);
//! let moments = parallel_bisect(
//!     roads.len(),
//!     pairs.len(),
//!     || DisjointSets::new(4),
//!     |sets, road| _ = sets.join(roads[road].0, roads[road].1),
//!     |sets, pair| sets.same(pairs[pair].0, pairs[pair].1),
//! );
//! assert_eq!(moments, [Some(2), Some(0), None]);
//! ```

use std::ops::Range;

/// For each query, the least number of steps after which `holds(state, query)`.
///
/// `start()` gives the state before any step, and `advance(state, step)` takes one of `0..steps`.
pub fn parallel_bisect<S>(
    steps: usize,
    queries: usize,
    mut start: impl FnMut() -> S,
    mut advance: impl FnMut(&mut S, usize),
    mut holds: impl FnMut(&mut S, usize) -> bool,
) -> Vec<Option<usize>> {
    let middle = |moments: &Range<usize>| moments.start + moments.len() / 2;
    // For each query, the moments at which it is not known whether it holds.
    let mut unknown = vec![0..steps + 1; queries];
    let mut open: Vec<usize> = (0..queries).collect();
    while !open.is_empty() {
        open.sort_by_key(|&query| unknown[query].start);
        let (mut state, mut now) = (start(), 0);
        for &query in &open {
            let moment = middle(&unknown[query]);
            (now..moment).for_each(|step| advance(&mut state, step));
            now = moment;
            if holds(&mut state, query) {
                unknown[query].end = moment;
            } else {
                unknown[query].start = moment + 1;
            }
        }
        open.retain(|&query| !unknown[query].is_empty());
    }
    unknown.iter().map(|moments| (moments.start <= steps).then_some(moments.start)).collect()
}
