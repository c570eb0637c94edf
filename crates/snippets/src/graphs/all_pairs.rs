//! The distances between all pairs of vertices, with negative weights too.
//!
//! - Known as: Floyd–Warshall, all-pairs shortest paths, transitive closure, negative cycle.
//! - Needs: integer weights, and paths whose lengths fit an `i64`, or it panics.
//! - Time: O(n³), and O(n²) for each edge that is added later.
//! - Memory: 8 n² bytes.
//! - Proven on: the random tests.
//!
//! ```
//! let graph = snippets::Graph::directed(3, &[(0, 1, 5), (1, 2, -2)]);
//! let pairs = graph.all_pairs().expect("there is no negative cycle");
//! assert_eq!((pairs.distance(0, 2), pairs.distance(2, 0)), (Some(3), None));
//! assert!(snippets::Graph::undirected(2, &[(0, 1, -2)]).all_pairs().is_none());
//! ```

use super::avx2::vectorised;
use super::bounds::check_index;
use super::graph::Graph;
use super::whole::Whole;
use std::convert::TryFrom;
use std::fmt::{self, Debug};

const NO_WAY: i64 = i64::MAX;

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
        let mut pairs =
            AllPairs { rows: vec![vec![NO_WAY; n]; n], is_directed: self.is_directed() };
        for from in 0..n {
            pairs.rows[from][from] = 0;
            for (to, weight) in self.edges(from) {
                pairs.rows[from][to] = pairs.rows[from][to].min(checked(weight));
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
        Some(self.rows[from][to]).filter(|&distance| distance != NO_WAY)
    }

    /// Takes one more edge into account, both ways if the graph is undirected.
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, weight: impl Whole) {
        let weight = checked(weight);
        check_index(from.max(to), self.rows.len());
        let way_back = if self.is_directed { self.distance(to, from) } else { Some(weight) };
        let is_safe = way_back.map_or(true, |back| back.saturating_add(weight) >= 0);
        assert!(is_safe, "that closes a negative cycle");
        self.allow_step(from, to, weight);
        if !self.is_directed {
            self.allow_step(to, from, weight);
        }
    }

    /// Lets every path pass from one vertex to another at this cost.
    #[track_caller]
    fn allow_step(&mut self, from: usize, to: usize, weight: i64) {
        let onwards = self.rows[to].clone();
        let reached = onwards.iter().filter(|&&rest| rest != NO_WAY);
        let longest = reached.map(|rest| i128::from(*rest).abs()).max().unwrap_or(0);
        for row in self.rows.iter_mut().filter(|row| row[from] != NO_WAY) {
            let so_far = i128::from(row[from]) + i128::from(weight);
            if so_far.abs() + longest < NO_WAY.into() {
                relax_row(row, so_far as i64, &onwards);
            } else {
                relax_row_widely(row, so_far, &onwards);
            }
        }
    }
}

/// For sums that are known to fit.
fn relax_row(row: &mut [i64], so_far: i64, onwards: &[i64]) {
    vectorised(
        #[inline(always)]
        || {
            for (distance, &rest) in row.iter_mut().zip(onwards) {
                let offer = if rest == NO_WAY { NO_WAY } else { so_far.wrapping_add(rest) };
                *distance = offer.min(*distance);
            }
        },
    );
}

/// A sum that does not fit does no harm, so long as it improves nothing.
#[track_caller]
fn relax_row_widely(row: &mut [i64], so_far: i128, onwards: &[i64]) {
    for (distance, &rest) in row.iter_mut().zip(onwards).filter(|&(_, &rest)| rest != NO_WAY) {
        let offer = so_far + i128::from(rest);
        if *distance == NO_WAY || offer < (*distance).into() {
            *distance = checked(offer);
        }
    }
}

#[track_caller]
fn checked(length: impl Whole) -> i64 {
    let fitting = i64::try_from(length.to_wide()).ok().filter(|&length| length != NO_WAY);
    fitting.expect("the length of a path does not fit an i64")
}

impl Debug for AllPairs {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let n = self.rows.len();
        let row = |from: usize| (0..n).map(|to| self.distance(from, to)).collect::<Vec<_>>();
        formatter.debug_list().entries((0..n).map(row)).finish()
    }
}
