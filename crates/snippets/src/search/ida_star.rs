//! IDA*: depth-first search under a rising bound on cost plus estimate. It stores only the path.
//!
//! - Known as: iterative deepening, IDDFS.
//! - Needs: an estimate that is never too high. It panics if the path that it finds proves that
//!   wrong. With no way to a goal, it tries every walk up to `limit`, so rule that out first.
//! - Time: exponential in how far the estimate falls short. Memory: O(path length).
//! - Proven on: aoj-alds1-13-c.
//!
//! ```
//! let moves = |&n: &u32| [(n + 1, 1), (n * 3, 1)];
//! let found = snippets::ida_star(1, 20, moves, |&n| (n != 10) as u32, |&n| n == 10);
//! assert_eq!(found, Some((3, vec![1, 3, 9, 10])));
//! ```

/// The least cost of reaching a goal, and such a path, if that cost is at most `limit`.
/// `moves` gives each neighbour with the cost of moving there.
#[track_caller]
pub fn ida_star<S: Clone + PartialEq, I: IntoIterator<Item = (S, u32)>>(
    start: S,
    limit: u32,
    moves: impl FnMut(&S) -> I,
    estimate: impl FnMut(&S) -> u32,
    is_goal: impl FnMut(&S) -> bool,
) -> Option<(u32, Vec<S>)> {
    let path = vec![start.clone()];
    let mut probe = Probe { moves, estimate, is_goal, path, bound: 0, next_bound: u32::MAX };
    probe.bound = (probe.estimate)(&start);
    while probe.bound <= limit && probe.bound < u32::MAX {
        if let Some(cost) = probe.descend(&start, 0, 0) {
            assert!(cost >= probe.bound, "the estimate is too high: a path costs only {}", cost);
            return Some((cost, probe.path));
        }
        probe.bound = std::mem::replace(&mut probe.next_bound, u32::MAX);
    }
    None
}

struct Probe<S, M, E, G> {
    moves: M,
    estimate: E,
    is_goal: G,
    path: Vec<S>,
    bound: u32,
    next_bound: u32,
}

impl<S: Clone + PartialEq, I: IntoIterator<Item = (S, u32)>, M, E, G> Probe<S, M, E, G>
where
    M: FnMut(&S) -> I,
    E: FnMut(&S) -> u32,
    G: FnMut(&S) -> bool,
{
    /// Skips the states of `path[recent..]`: the one just left, and any since the last paid move.
    fn descend(&mut self, here: &S, spent: u32, recent: usize) -> Option<u32> {
        if (self.is_goal)(here) {
            return Some(spent);
        }
        let depth = self.path.len();
        for (next, cost) in (self.moves)(here) {
            if self.path[recent..].contains(&next) {
                continue;
            }
            let spent = spent.saturating_add(cost);
            let total = spent.saturating_add((self.estimate)(&next));
            if total > self.bound {
                self.next_bound = self.next_bound.min(total);
                continue;
            }
            self.path.push(next.clone());
            let next_recent = if cost == 0 { recent } else { depth - 1 };
            let found = self.descend(&next, spent, next_recent);
            if found.is_some() {
                return found;
            }
            self.path.pop();
        }
        None
    }
}
