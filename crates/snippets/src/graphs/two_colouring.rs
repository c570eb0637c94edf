//! Colours the vertices so that every edge joins two colours, if that can be done.
//!
//! - Known as: bipartite check, two-coloring, odd cycle.
//! - Needs: `Graph::undirected`, or it panics.
//! - Time: O(n + m).
//! - Proven on: the random tests.
//!
//! ```
//! let path = snippets::Graph::undirected(3, &[(0, 1), (1, 2)]);
//! assert_eq!(path.two_colouring(), Some(vec![0, 1, 0]));
//! ```

use super::graph::Graph;

impl<W: Copy + Default> Graph<W> {
    /// 0 or 1 for each vertex, unless a cycle is odd. The least vertex of each component gets 0.
    #[track_caller]
    pub fn two_colouring(&self) -> Option<Vec<usize>> {
        assert!(!self.is_directed(), "a colouring needs `Graph::undirected`");
        let mut colours: Vec<Option<bool>> = vec![None; self.vertex_count()];
        let mut waiting = Vec::new();
        for start in 0..self.vertex_count() {
            if colours[start].is_none() {
                colours[start] = Some(false);
                waiting.push((start, false));
            }
            while let Some((here, colour)) = waiting.pop() {
                for next in self.neighbours(here) {
                    match colours[next].replace(!colour) {
                        None => waiting.push((next, !colour)),
                        Some(earlier) if earlier == colour => return None,
                        Some(_) => {}
                    }
                }
            }
        }
        Some(colours.into_iter().flatten().map(usize::from).collect())
    }
}
