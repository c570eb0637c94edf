//! Visits every triangle, or every clique, of an undirected graph.
//!
//! Each edge is turned towards its end of higher degree. Then no vertex has more than √(2m) edges out.
//!
//! - Known as: enumerate triangles, enumerate cliques, three-cycles.
//! - Needs: `Graph::undirected`, or it panics. Loops do not count, and parallel edges count once.
//! - Time: O(m √m) for triangles, and O(√m) for each clique. It recurses as deep as the logarithm
//!   of their number.
//! - Proven on: yosupo-enumerate-triangles, yosupo-enumerate-cliques.
//!
//! ```
//! let graph = snippets::Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (2, 3)]);
//! let (mut sums, mut cliques) = (Vec::new(), 0);
//! graph.for_each_triangle(|[a, b, c]| sums.push(a + b + c));
//! graph.for_each_clique(|_vertices| cliques += 1);
//! assert_eq!((sums, cliques), (vec![3], 9));
//! ```

use super::graph::Graph;

impl<W: Copy + Default> Graph<W> {
    /// Calls `visit` once for each triangle. Its vertices come in no order.
    #[track_caller]
    pub fn for_each_triangle(&self, mut visit: impl FnMut([usize; 3])) {
        let upward = self.upward();
        let mut last_seen_from = vec![usize::MAX; self.vertex_count()];
        for a in 0..self.vertex_count() {
            upward.neighbours(a).for_each(|c| last_seen_from[c] = a);
            for b in upward.neighbours(a) {
                upward
                    .neighbours(b)
                    .filter(|&c| last_seen_from[c] == a)
                    .for_each(|c| visit([a, b, c]));
            }
        }
    }

    /// Calls `visit` once for each clique but the empty one. Its vertices come in no order.
    #[track_caller]
    pub fn for_each_clique(&self, mut visit: impl FnMut(&[usize])) {
        let (upward, n) = (self.upward(), self.vertex_count());
        let all: Vec<usize> = (0..n).collect();
        extend_clique(&upward, &mut Vec::new(), &all, &mut vec![0; n], &mut visit);
    }

    #[track_caller]
    fn upward(&self) -> Graph {
        assert!(!self.is_directed(), "triangles and cliques need `Graph::undirected`");
        let n = self.vertex_count();
        let degrees: Vec<usize> = (0..n).map(|vertex| self.neighbours(vertex).count()).collect();
        let (mut edges, mut last_seen_from) = (Vec::new(), vec![usize::MAX; n]);
        for from in 0..n {
            for to in self.neighbours(from).filter(|&to| (degrees[from], from) < (degrees[to], to))
            {
                if std::mem::replace(&mut last_seen_from[to], from) != from {
                    edges.push((from, to));
                }
            }
        }
        Graph::directed(n, &edges)
    }
}

/// `ties` has, for each vertex, how many of the clique's first members all have an edge to it.
fn extend_clique(
    upward: &Graph,
    clique: &mut Vec<usize>,
    candidates: &[usize],
    ties: &mut [usize],
    visit: &mut impl FnMut(&[usize]),
) {
    let (size, mut rest) = (clique.len(), Vec::new());
    for &vertex in candidates {
        clique.push(vertex);
        visit(clique);
        rest.extend(upward.neighbours(vertex).filter(|&next| ties[next] == size));
        rest.iter().for_each(|&next| ties[next] = size + 1);
        extend_clique(upward, clique, &rest, ties, visit);
        rest.drain(..).for_each(|next| ties[next] = size);
        clique.pop();
    }
}
