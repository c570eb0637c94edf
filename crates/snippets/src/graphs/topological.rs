//! A topological order of a directed graph, or else one of its cycles.
//!
//! - Known as: toposort, DAG, cycle detection.
//! - Needs: `Graph::directed`, or it panics.
//! - Time: O(n + m), and O(n log n + m) for the smallest order.
//! - Proven on: yosupo-cycle-detection.
//!
//! ```
//! use snippets::Graph;
//!
//! assert_eq!(Graph::directed(3, &[(2, 0), (0, 1)]).topological_order(), Ok(vec![2, 0, 1]));
//! let looping = Graph::directed(2, &[(0, 1, 'a'), (1, 0, 'b')]);
//! assert_eq!(looping.topological_order(), Err(vec![(0, 'a'), (1, 'b')]));
//! ```

use super::graph::Graph;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unseen,
    OnPath,
    Done,
}

impl<W: Copy + Default> Graph<W> {
    /// The vertices, so that every edge leads forwards. The error is a simple cycle: each vertex,
    /// with the weight of its edge to the next.
    #[track_caller]
    pub fn topological_order(&self) -> Result<Vec<usize>, Vec<(usize, W)>> {
        assert!(self.is_directed(), "a topological order needs `Graph::directed`");
        let mut stages = vec![Stage::Unseen; self.vertex_count()];
        let mut finished = Vec::new();
        // Each vertex of the path, the weight of the edge that it last took, and its other edges.
        let mut path = Vec::new();
        for start in 0..self.vertex_count() {
            if stages[start] == Stage::Unseen {
                path.push((start, W::default(), self.edges(start)));
            }
            while let Some((here, taken, edges)) = path.last_mut() {
                stages[*here] = Stage::OnPath;
                let Some((next, weight)) = edges.find(|&(next, _)| stages[next] != Stage::Done)
                else {
                    stages[*here] = Stage::Done;
                    finished.push(*here);
                    path.pop();
                    continue;
                };
                *taken = weight;
                if stages[next] == Stage::OnPath {
                    let steps = path.iter().map(|&(vertex, taken, _)| (vertex, taken));
                    return Err(steps.skip_while(|&(vertex, _)| vertex != next).collect());
                }
                path.push((next, W::default(), self.edges(next)));
            }
        }
        finished.reverse();
        Ok(finished)
    }

    /// The lexicographically smallest such order, with the same error.
    #[track_caller]
    pub fn smallest_topological_order(&self) -> Result<Vec<usize>, Vec<(usize, W)>> {
        assert!(self.is_directed(), "a topological order needs `Graph::directed`");
        let n = self.vertex_count();
        let mut unmet: Vec<u32> = vec![0; n];
        for next in (0..n).flat_map(|vertex| self.neighbours(vertex)) {
            unmet[next] += 1;
        }
        let mut ready: BinaryHeap<_> = (0..n).filter(|&at| unmet[at] == 0).map(Reverse).collect();
        let mut order = Vec::new();
        while let Some(Reverse(here)) = ready.pop() {
            order.push(here);
            for next in self.neighbours(here) {
                unmet[next] -= 1;
                if unmet[next] == 0 {
                    ready.push(Reverse(next));
                }
            }
        }
        if order.len() < n {
            return self.topological_order();
        }
        Ok(order)
    }
}
