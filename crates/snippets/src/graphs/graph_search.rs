//! All distances in a `Graph`, in one call: `graph.bfs(source)` and `graph.dijkstra(source)`.
//!
//! - Known as: shortest paths in a graph, graph distances.
//! - Needs: for `dijkstra`, weights that are integers or `f64`, or tuples with `tuple_costs`. A
//!   negative one panics, and so does a distance that does not fit a `u64`.
//! - Time: O(n + m) for `bfs`, and O(m log distance) for `dijkstra`.
//! - Proven on: leetcode-863.
//!
//! ```
//! use snippets::{Distances, Graph};
//!
//! let graph = Graph::directed(4, &[(0, 1, 5), (1, 2, 5), (0, 2, 11)]);
//! assert_eq!(graph.bfs(0).distance_to(2), Some(1));
//! let distances: Distances<u64> = graph.dijkstra(0);
//! assert_eq!((distances.iter().nth(2), distances.distance_to(3)), (Some(&10), None));
//! assert_eq!(Graph::undirected(2, &[(0, 1, 0.5)]).dijkstra(1)[0], 0.5);
//! ```

use super::cost::Cost;
use super::dense::{Dense, Distances};
use super::graph::Graph;
use super::heap::RadixHeap;
use super::store::INF;
use std::collections::VecDeque;
use std::convert::TryInto;

impl<W: Copy + Default> Graph<W> {
    /// The fewest edges from `source` to each vertex, or `INF`. Weights do not count.
    #[track_caller]
    pub fn bfs(&self, source: usize) -> Distances {
        let mut distances = Dense::filled(self.vertex_count(), INF);
        distances[source] = 0;
        let mut queue = VecDeque::from([source]);
        while let Some(here) = queue.pop_front() {
            for next in self.neighbours(here) {
                if distances[next] == INF {
                    distances[next] = distances[here] + 1;
                    queue.push_back(next);
                }
            }
        }
        distances
    }
}

impl<W: Length> Graph<W> {
    /// The least sum of weights from `source` to each vertex, or `INF64`.
    #[track_caller]
    pub fn dijkstra(&self, source: usize) -> Distances<u64> {
        let mut distances = Dense::new(self.vertex_count());
        distances[source] = 0;
        let mut heap = RadixHeap::new();
        heap.push(0, source);
        while let Some((distance, here)) = heap.pop() {
            // An entry is stale if its vertex has improved since.
            if distance != distances[here] {
                continue;
            }
            for (next, weight) in self.edges(here) {
                let Ok(weight) = weight.try_into() else {
                    panic!("a weight is negative: use `Spfa`")
                };
                let Some(offer) = distance.plus(weight) else { continue };
                if offer.improves(distances[next]) {
                    distances[next] = offer;
                    heap.push(offer, next);
                }
            }
        }
        distances
    }
}

impl Graph<f64> {
    /// The least sum of weights from `source` to each vertex, or `f64::INFINITY`.
    #[track_caller]
    pub fn dijkstra(&self, source: usize) -> Distances<f64> {
        let mut distances = Dense::filled(self.vertex_count(), f64::INFINITY);
        distances[source] = 0.0;
        // From zero up, reals are ordered as their bits are.
        let mut heap = RadixHeap::new();
        heap.push(0, source);
        while let Some((bits, here)) = heap.pop() {
            if bits != distances[here].to_bits() {
                continue;
            }
            for (next, weight) in self.edges(here) {
                assert!(weight >= 0.0, "the weight {} is negative, or no number", weight);
                let offer = distances[here] + weight;
                if offer < distances[next] {
                    distances[next] = offer;
                    heap.push(offer.to_bits(), next);
                }
            }
        }
        distances
    }
}

/// An integer that can be the length of an edge.
pub trait Length: Copy + Default + TryInto<u64> {}

impl Length for u8 {}
impl Length for u16 {}
impl Length for u32 {}
impl Length for u64 {}
impl Length for usize {}
impl Length for i32 {}
impl Length for i64 {}
