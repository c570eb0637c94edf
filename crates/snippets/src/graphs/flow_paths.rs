//! Splits any flow into paths from its source to its sink.
//!
//! - Known as: flow decomposition, edge-disjoint paths.
//! - Needs: the `edges()` of a flow between those two. Flow that only goes round in a cycle is left out.
//! - Time: O(m), and the length of the paths and of those cycles. There are at most m paths.
//! - Proven on: the random tests.
//!
//! ```
//! let edges = [(0, 1, 'a', 2), (1, 2, 'b', 2), (0, 2, 'c', 1)];
//! assert_eq!(snippets::flow_paths(0, 2, edges), [(vec![0, 2], 1), (vec![0, 1, 2], 2)]);
//! ```

/// The vertices of each simple path, with what it carries. An edge is `(from, to, weight, flow)`.
#[track_caller]
pub fn flow_paths<W>(
    source: usize,
    sink: usize,
    edges: impl IntoIterator<Item = (usize, usize, W, i64)>,
) -> Vec<(Vec<usize>, i64)> {
    // For each vertex, where its remaining flow goes. A walk always takes the last entry.
    let mut exits: Vec<Vec<(usize, i64)>> = vec![Vec::new(); source + 1];
    for (from, to, _, flow) in edges.into_iter().filter(|edge| edge.3 != 0) {
        exits.resize(exits.len().max(from.max(to) + 1), Vec::new());
        let (from, to) = if flow > 0 { (from, to) } else { (to, from) };
        exits[from].push((to, flow.abs()));
    }
    let mut paths = Vec::new();
    let mut walk = vec![source];
    let mut places: Vec<Option<usize>> = vec![None; exits.len()];
    places[source] = Some(0);
    while let Some(&(next, _)) = exits[walk[walk.len() - 1]].last() {
        // Flow that leaves the sink is on a cycle through it.
        if places[next].is_none() && !exits[next].is_empty() {
            places[next] = Some(walk.len());
            walk.push(next);
            continue;
        }
        // The walk has come to the sink, or has closed a cycle.
        let start = places[next].unwrap_or(0);
        let amount = drain(&mut exits, &walk[start..]);
        if places[next].is_none() {
            assert!(next == sink, "the flow ends at {}, which is not the sink", next);
            paths.push(([&walk[..], &[sink]].concat(), amount));
        }
        // It backs up to before the cycle, or to the source.
        walk.drain(start.max(1)..).for_each(|vertex| places[vertex] = None);
    }
    paths
}

/// Takes as much as can be taken from the last exit of each of these vertices.
fn drain(exits: &mut [Vec<(usize, i64)>], vertices: &[usize]) -> i64 {
    let amount = vertices.iter().map(|&vertex| exits[vertex].last().unwrap().1).min().unwrap();
    for &vertex in vertices {
        let (next, flow) = exits[vertex].pop().unwrap();
        if flow > amount {
            exits[vertex].push((next, flow - amount));
        }
    }
    amount
}
