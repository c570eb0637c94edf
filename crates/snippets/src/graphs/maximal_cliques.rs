//! Visits each clique that no further vertex can join, in a small undirected graph.
//!
//! - Known as: Bron–Kerbosch.
//! - Needs: `Graph::undirected`, or it panics. Loops do not count.
//! - Time: O(3^(n/3)) steps, which is also the most such cliques that there can be.
//! - Memory: n² bits.
//! - Proven on: the random tests.
//!
//! ```
//! let graph = snippets::Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]);
//! let mut sizes = Vec::new();
//! graph.for_each_maximal_clique(|vertices| sizes.push(vertices.len()));
//! assert_eq!(sizes, [2, 3]);
//! ```

use super::bit_set::BitSet;
use super::graph::Graph;

/// The vertices that could extend a clique.
struct Choices {
    candidates: BitSet,
    /// Those whose cliques have been visited already.
    done: BitSet,
    /// The candidates that are still to be tried.
    untried: Vec<usize>,
}

impl Choices {
    /// It is `None` if there is no vertex to choose, so that the clique is maximal.
    fn new(candidates: BitSet, done: BitSet, neighbours: &[BitSet]) -> Option<Self> {
        // A maximal clique holds the pivot or a vertex that is not its neighbour, so only those count.
        let degree = |&vertex: &usize| (&candidates & &neighbours[vertex]).count();
        let pivot = candidates.iter().chain(done.iter()).max_by_key(degree)?;
        let untried = candidates.iter().filter(|&at| !neighbours[pivot].contains(at)).collect();
        Some(Self { candidates, done, untried })
    }
}

impl<W: Copy + Default> Graph<W> {
    /// Calls `visit` once for each maximal clique. Its vertices come in no order.
    #[track_caller]
    pub fn for_each_maximal_clique(&self, mut visit: impl FnMut(&[usize])) {
        let (neighbours, none) = (self.neighbour_sets(), BitSet::new(self.vertex_count()));
        let mut path: Vec<Choices> = Choices::new(!&none, none, &neighbours).into_iter().collect();
        let mut clique = Vec::new();
        while let Some(Choices { candidates, done, untried }) = path.last_mut() {
            let Some(vertex) = untried.pop() else {
                path.pop();
                clique.pop();
                continue;
            };
            let around = &neighbours[vertex];
            let further = Choices::new(&*candidates & around, &*done & around, &neighbours);
            candidates.remove(vertex);
            done.insert(vertex);
            clique.push(vertex);
            if further.is_none() {
                visit(&clique);
                clique.pop();
            }
            path.extend(further);
        }
    }
}
