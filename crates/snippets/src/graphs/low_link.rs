//! One step of the depth-first search that finds strong components, or biconnected ones.
//!
//! A vertex is *open* from when it is found until its component is complete. The open vertices form
//! a stack, and a vertex's *place* is its position there, from 1.
//!
//! - Known as: search frame.
//! - Needs: a mark for each vertex: `UNSEEN`, its place, or a number above all places once it is closed.
//! - Time: O(1) an edge.
//! - Proven on: yosupo-scc, yosupo-biconnected-components.

pub const UNSEEN: u32 = 0;

/// A vertex on the path of the search.
pub struct Frame<E> {
    pub place: u32,
    /// The lowest place that its subtree has an edge to.
    pub low: u32,
    /// The ends of the edges that it has not followed yet.
    pub edges: E,
}

impl<E: Iterator<Item = usize>> Frame<E> {
    /// Follows its edges up to the next one that leads to an unseen vertex.
    #[inline]
    pub fn next_unseen(&mut self, marks: &[u32]) -> Option<usize> {
        for next in &mut self.edges {
            if marks[next] == UNSEEN {
                return Some(next);
            }
            self.low = self.low.min(marks[next]);
        }
        None
    }
}
