//! The cheapest way to split an undirected graph into two parts, wherever they lie.
//!
//! - Known as: global minimum cut, Stoer–Wagner, edge connectivity.
//! - Needs: `Graph::undirected`, and integer weights that are not negative and whose sum fits an
//!   `i64`, or it panics.
//! - Time: O(n³).
//! - Memory: 8n² bytes.
//! - Proven on: the random tests.
//!
//! ```
//! let graph = snippets::Graph::undirected(3, &[(0, 1, 5), (1, 2, 2), (2, 0, 1)]);
//! assert_eq!(graph.global_cut(), Some((3, vec![2])));
//! ```

use super::graph::Graph;
use super::whole::Whole;

impl<W: Copy + Default> Graph<W> {
    /// The weight of the cut, and the vertices of one part, ascending. It is `None` for fewer than two.
    #[track_caller]
    pub fn global_cut(&self) -> Option<(i64, Vec<usize>)>
    where
        W: Whole,
    {
        self.global_cut_by(|weight| weight)
    }

    /// Like `global_cut`, but a closure such as `|_| 1` gives the cost of each weight.
    #[track_caller]
    pub fn global_cut_by<C: Whole>(&self, cost_of: impl Fn(W) -> C) -> Option<(i64, Vec<usize>)> {
        assert!(!self.is_directed(), "a global cut needs `Graph::undirected`");
        let n = self.vertex_count();
        let (mut costs, mut total) = (vec![vec![0; n]; n], 0);
        for (a, b, weight) in self.edge_list().into_iter().filter(|edge| edge.0 != edge.1) {
            let cost = cost_of(weight).to_wide();
            assert!(cost >= 0, "the weight {} is negative", cost);
            total += cost;
            assert!(total <= i64::MAX.into(), "the sum of the weights does not fit an i64");
            costs[a][b] += cost as i64;
            costs[b][a] += cost as i64;
        }
        let mut merged: Vec<Vec<usize>> = (0..n).map(|vertex| vec![vertex]).collect();
        let mut alive: Vec<usize> = (0..n).collect();
        let mut best: Option<(i64, Vec<usize>)> = None;
        while alive.len() > 1 {
            let (before, last, cut) = last_two(&costs, &alive);
            if best.as_ref().map_or(true, |best| cut < best.0) {
                best = Some((cut, merged[last].clone()));
            }
            // No cheaper cut parts these two, so they become one.
            alive.retain(|&vertex| vertex != last);
            let moved = std::mem::take(&mut merged[last]);
            merged[before].extend(moved);
            for &other in alive.iter().filter(|&&other| other != before) {
                costs[before][other] += costs[last][other];
                costs[other][before] = costs[before][other];
            }
        }
        best.iter_mut().for_each(|best| best.1.sort_unstable());
        best
    }
}

/// Takes the vertices one by one, always the one most tied to those taken. It gives the last two,
/// and the tie of the last.
fn last_two(costs: &[Vec<i64>], alive: &[usize]) -> (usize, usize, i64) {
    let mut waiting: Vec<(i64, usize)> = alive[1..].iter().map(|&vertex| (0, vertex)).collect();
    let (mut before, mut last, mut tie) = (alive[0], alive[0], 0);
    while !waiting.is_empty() {
        waiting.iter_mut().for_each(|(tie, vertex)| *tie += costs[last][*vertex]);
        let closest = (0..waiting.len()).max_by_key(|&at| waiting[at].0).unwrap();
        before = last;
        (tie, last) = waiting.swap_remove(closest);
    }
    (before, last, tie)
}
