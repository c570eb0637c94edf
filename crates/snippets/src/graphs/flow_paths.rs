//! Splits a maximum flow into paths from its source to its sink.
//!
//! - Known as: flow decomposition, edge-disjoint paths.
//! - Needs: nothing. Flow that only goes round in a cycle is left out.
//! - Time: O(m), and the length of the paths and of those cycles. There are at most m paths.
//! - Proven on: the random tests.
//!
//! ```
//! let graph = snippets::Graph::undirected(3, &[(0, 1), (1, 2), (2, 0)]);
//! assert_eq!(graph.max_flow_by(0, 2, |_| 1).paths(), [(vec![0, 2], 1), (vec![0, 1, 2], 1)]);
//! ```

use super::max_flow::MaxFlow;

impl<W: Copy + Default> MaxFlow<W> {
    /// The vertices of each simple path, with the amount that it carries.
    pub fn paths(&self) -> Vec<(Vec<usize>, i64)> {
        let ((source, sink), n) = (self.ends, self.network.vertex_count());
        // For each vertex, where its remaining flow goes. A walk always takes the last entry.
        let mut exits: Vec<Vec<(usize, i64)>> = vec![Vec::new(); n];
        for (from, to, _, flow) in self.edges().filter(|edge| edge.3 > 0) {
            exits[from].push((to, flow));
        }
        let mut paths = Vec::new();
        let mut walk = vec![source];
        let mut places: Vec<Option<usize>> = vec![None; n];
        places[source] = Some(0);
        while let Some(&(next, _)) = exits[walk[walk.len() - 1]].last() {
            if next != sink && places[next].is_none() {
                places[next] = Some(walk.len());
                walk.push(next);
                continue;
            }
            // The walk has come to the sink, or has closed a cycle.
            let start = places[next].unwrap_or(0);
            let amount = drain(&mut exits, &walk[start..]);
            if next == sink {
                paths.push(([&walk[..], &[sink]].concat(), amount));
            }
            walk.drain(start + 1..).for_each(|vertex| places[vertex] = None);
        }
        paths
    }
}

/// Takes as much as can be taken from the last exit of each of these vertices.
fn drain(exits: &mut [Vec<(usize, i64)>], vertices: &[usize]) -> i64 {
    let amount = vertices.iter().map(|&vertex| exits[vertex].last().unwrap().1).min().unwrap();
    for &vertex in vertices {
        let (next, flow) = exits[vertex].pop().unwrap();
        exits[vertex].extend((flow > amount).then_some((next, flow - amount)));
    }
    amount
}
