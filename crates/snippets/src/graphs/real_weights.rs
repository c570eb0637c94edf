//! `graph.dijkstra(source)` for weights that are `f64`.
//!
//! - Known as: real distances, floating-point shortest path.
//! - Needs: no weight that is negative or NaN, or it panics.
//! - Time: O(m log distance), where a distance counts as 64 bits.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{Distances, Graph};
//!
//! let distances: Distances<f64> = Graph::undirected(3, &[(0, 1, 0.5)]).dijkstra(1);
//! assert_eq!((distances[0], distances.distance_to(2)), (0.5, None));
//! assert!(Graph::directed(2, &[(0, 1, 2.5)]).dijkstra(0).iter().eq(&[0.0, 2.5]));
//! ```

use super::dense::{Dense, Distances};
use super::graph::Graph;
use super::heap::RadixHeap;
use super::marks::{Distance, Mark};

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

impl Mark for f64 {
    const UNSEEN: f64 = f64::INFINITY;
}

impl Distance for f64 {}
