//! Dijkstra's algorithm: the distances from one vertex of a `Graph`, by its weights.
//!
//! - Known as: shortest path, SSSP.
//! - Needs: weights that are integers; `real_weights` and `tuple_costs` add others. A negative one
//!   panics, and so does a distance past `u64`. `INF64` or `i64::MAX` stands for no edge.
//! - Time: O(m log distance).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{Distances, Graph};
//!
//! let graph = Graph::directed(4, &[(0, 1, 5), (1, 2, 5), (0, 2, 11)]);
//! let distances: Distances<u64> = graph.dijkstra(0);
//! assert_eq!((distances.iter().nth(2), distances.distance_to(3)), (Some(&10), None));
//! assert_eq!(Graph::undirected(2, &[(0, 1, 7)]).dijkstra(1)[0], 7);
//! ```

use super::cost::Cost;
use super::dense::{Dense, Distances};
use super::graph::Graph;
use super::heap::RadixHeap;
use std::convert::TryInto;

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
                let weight = weight.try_into().ok().expect("a weight is negative: use `Spfa`");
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

/// An integer that can be the length of an edge.
pub trait Length: Copy + Default + TryInto<u64> {}

impl Length for u8 {}
impl Length for u16 {}
impl Length for u32 {}
impl Length for u64 {}
impl Length for usize {}
impl Length for i32 {}
impl Length for i64 {}
