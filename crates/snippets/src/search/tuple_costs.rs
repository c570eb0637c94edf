//! Dijkstra's search on costs that are pairs or triples: the first part decides, and the next
//! breaks its ties. `graph.dijkstra(source)` takes such weights too.
//!
//! - Known as: lexicographic costs, tie-breaking.
//! - Needs: no cost below all zeros, as tuples compare, and distances that fit their types. Either
//!   panics. So a part after the first may be negative, which finds the most of something.
//! - Time: O(moves × log moves).
//! - Memory: a state for each improvement.
//! - Proven on: random graphs, against Bellman-Ford.
//!
//! ```
//! use snippets::{Dense, Dijkstra, Graph};
//!
//! // The shortest way, and of those the one with the fewest edges.
//! let graph = Graph::undirected(3, &[(0, 1, 5_u64), (1, 2, 5), (0, 2, 10)]);
//! let mut search = Dijkstra::with_tuples(Dense::new(3));
//! search.push(0, (0, 0));
//! while let Some((here, _)) = search.pop() {
//!     for (next, length) in graph.edges(here) {
//!         search.push(next, (length, 1));
//!     }
//! }
//! assert_eq!(search.distance_to(2), Some((10, 1)));
//! assert_eq!(Graph::directed(2, &[(0, 1, (5_u64, -1_i64))]).dijkstra(0)[1], (5, -1));
//! ```

use super::cost::Cost;
use super::dense::Dense;
use super::dijkstra_search::{Dijkstra, Waiting};
use super::graph::Graph;
use super::store::{Distance, Mark, Store};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl<C: Cost, T: Store<Mark = C>> Dijkstra<T, TupleHeap<C, T::State>> {
    /// A search with no source yet.
    pub fn with_tuples(store: T) -> Self {
        Self::with_heap(store, TupleHeap { entries: BinaryHeap::new(), states: Vec::new() })
    }
}

impl<A: Part, B: Part> Graph<(A, B)> {
    /// The least sum of weights from `source` to each vertex.
    #[track_caller]
    pub fn dijkstra(&self, source: usize) -> Dense<usize, (A, B)> {
        shortest_paths(self, source)
    }
}

impl<A: Part, B: Part, C: Part> Graph<(A, B, C)> {
    /// The least sum of weights from `source` to each vertex.
    #[track_caller]
    pub fn dijkstra(&self, source: usize) -> Dense<usize, (A, B, C)> {
        shortest_paths(self, source)
    }
}

#[track_caller]
fn shortest_paths<C: Cost + Default>(graph: &Graph<C>, source: usize) -> Dense<usize, C> {
    let mut search = Dijkstra::with_tuples(Dense::new(graph.vertex_count()));
    search.push(source, C::ZERO);
    while let Some((here, _)) = search.pop() {
        for (next, cost) in graph.edges(here) {
            search.push(next, cost);
        }
    }
    search.store
}

/// A binary heap. Its entries name a state by its place in `states`, so states need no order.
pub struct TupleHeap<C, S> {
    entries: BinaryHeap<Reverse<(C, usize)>>,
    states: Vec<S>,
}

impl<C: Ord, S: Default> Waiting<C, S> for TupleHeap<C, S> {
    fn push(&mut self, distance: C, state: S) {
        if self.entries.is_empty() {
            self.states.clear();
        }
        self.entries.push(Reverse((distance, self.states.len())));
        self.states.push(state);
    }

    fn pop(&mut self) -> Option<(C, S)> {
        let Reverse((distance, place)) = self.entries.pop()?;
        Some((distance, std::mem::take(&mut self.states[place])))
    }
}

/// An integer that can be a part of a cost.
pub trait Part: Copy + Default + Ord {
    /// Zero.
    const NOTHING: Self;
    /// The largest value, which no real distance has.
    const MOST: Self;

    /// The sum, or `MOST` if that is too large.
    #[track_caller]
    fn and(self, other: Self) -> Self;
}

macro_rules! parts {
    ($($kind:ty),*) => {$(
        impl Part for $kind {
            const NOTHING: Self = 0;
            const MOST: Self = Self::MAX;

            fn and(self, other: Self) -> Self {
                match self.checked_add(other) {
                    Some(sum) => sum,
                    None if other > 0 => Self::MOST,
                    None => panic!("a part of a distance is too far below zero for its type"),
                }
            }
        }
    )*};
}
parts!(u32, u64, usize, i32, i64);

const NEGATIVE: &str = "a cost is below all zeros, so no distance would be final";

impl<A: Part, B: Part> Mark for (A, B) {
    const UNSEEN: Self = (A::MOST, B::MOST);
}

impl<A: Part, B: Part> Distance for (A, B) {}

impl<A: Part, B: Part> Cost for (A, B) {
    const ZERO: Self = (A::NOTHING, B::NOTHING);

    fn plus(self, cost: Self) -> Option<Self> {
        assert!(cost >= Self::ZERO, "{}", NEGATIVE);
        Some((self.0.and(cost.0), self.1.and(cost.1)))
    }

    fn fits(self) -> bool {
        self.0 < A::MOST && self.1 < B::MOST
    }
}

impl<A: Part, B: Part, C: Part> Mark for (A, B, C) {
    const UNSEEN: Self = (A::MOST, B::MOST, C::MOST);
}

impl<A: Part, B: Part, C: Part> Distance for (A, B, C) {}

impl<A: Part, B: Part, C: Part> Cost for (A, B, C) {
    const ZERO: Self = (A::NOTHING, B::NOTHING, C::NOTHING);

    fn plus(self, cost: Self) -> Option<Self> {
        assert!(cost >= Self::ZERO, "{}", NEGATIVE);
        Some((self.0.and(cost.0), self.1.and(cost.1), self.2.and(cost.2)))
    }

    fn fits(self) -> bool {
        self.0 < A::MOST && self.1 < B::MOST && self.2 < C::MOST
    }
}
