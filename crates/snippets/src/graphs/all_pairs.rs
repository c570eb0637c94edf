//! The distances between all pairs of vertices, with negative weights too.
//!
//! - Known as: Floyd–Warshall, all-pairs shortest paths, transitive closure, negative cycle.
//! - Needs: integer weights within ±2⁶⁰ / n, or it panics.
//! - Time: O(n³), and O(n²) for each edge that is added later.
//! - Proven on: the random tests.
//!
//! ```
//! let graph = snippets::Graph::directed(3, &[(0, 1, 5), (1, 2, -2)]);
//! let pairs = graph.all_pairs().expect("there is no negative cycle");
//! assert_eq!((pairs.distance(0, 2), pairs.distance(2, 0)), (Some(3), None));
//! ```

use super::avx2::vectorised;
use super::bounds::check_index;
use super::graph::Graph;
use super::whole::Whole;

/// Stands for no way. Sums with it stay above half of it, and real distances below.
const FAR: i64 = 1 << 62;

/// A table of distances.
#[derive(Clone)]
pub struct AllPairs {
    rows: Vec<Vec<i64>>,
    is_directed: bool,
}

impl<W: Whole> Graph<W> {
    /// All distances, unless some cycle is negative.
    #[track_caller]
    pub fn all_pairs(&self) -> Option<AllPairs> {
        let n = self.vertex_count();
        let mut pairs = AllPairs { rows: vec![vec![FAR; n]; n], is_directed: self.is_directed() };
        for from in 0..n {
            pairs.rows[from][from] = 0;
            for (to, weight) in self.edges(from) {
                pairs.rows[from][to] = pairs.rows[from][to].min(pairs.checked(weight));
            }
        }
        for via in 0..n {
            // A negative cycle shows at its greatest vertex, before any sum can run away.
            if pairs.rows[via][via] < 0 {
                return None;
            }
            pairs.allow_step(via, via, 0);
        }
        Some(pairs)
    }
}

impl AllPairs {
    /// The length of a shortest path, if there is a path.
    #[inline]
    #[track_caller]
    pub fn distance(&self, from: usize, to: usize) -> Option<i64> {
        check_index(from.max(to), self.rows.len());
        Some(self.rows[from][to]).filter(|&distance| distance < FAR / 2)
    }

    /// Takes one more edge into account, both ways if the graph is undirected.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, weight: impl Whole) {
        let weight = self.checked(weight);
        check_index(from.max(to), self.rows.len());
        let way_back = if self.is_directed { self.distance(to, from) } else { Some(weight) };
        assert!(way_back.map_or(true, |back| back + weight >= 0), "that closes a negative cycle");
        self.allow_step(from, to, weight);
        if !self.is_directed {
            self.allow_step(to, from, weight);
        }
    }

    /// Lets every path pass from one vertex to another at this cost.
    fn allow_step(&mut self, from: usize, to: usize, weight: i64) {
        let onwards = self.rows[to].clone();
        for row in self.rows.iter_mut().filter(|row| row[from] < FAR / 2) {
            let so_far = row[from] + weight;
            vectorised(
                #[inline(always)]
                || {
                    for (distance, rest) in row.iter_mut().zip(&onwards) {
                        *distance = so_far.wrapping_add(*rest).min(*distance);
                    }
                },
            );
        }
    }

    #[track_caller]
    fn checked(&self, weight: impl Whole) -> i64 {
        let limit = i128::from(FAR / 4) / self.rows.len().max(1) as i128;
        assert!(weight.to_wide().abs() <= limit, "the weight {} is beyond ±2^60 / n", weight);
        weight.to_wide() as i64
    }
}
