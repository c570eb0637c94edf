//! The dominator tree: for each vertex, the last other vertex that every path to it must pass.
//!
//! - Known as: immediate dominators, Lengauer–Tarjan, dominator tree, dom tree.
//! - Needs: a root among the vertices.
//! - Time: O(m log n).
//! - Proven on: yosupo-dominatortree.
//!
//! ```
//! let graph = snippets::Graph::directed(5, &[(0, 1), (0, 2), (1, 2), (2, 3), (4, 3)]);
//! assert_eq!(graph.dominators(0), [None, Some(0), Some(0), Some(2), None]);
//! ```

use super::bounds::check_index;
use super::graph::Graph;

const UNSEEN: usize = usize::MAX;

/// The tree of a depth-first search, whose vertices go by the time at which they were found.
struct SearchTree {
    /// For each vertex, the earliest one that reaches it through later vertices alone.
    semidominators: Vec<usize>,
    /// An ancestor of each vertex, at first its parent.
    links: Vec<usize>,
    /// The vertex with the earliest semidominator on the way from each one to just below its link.
    best: Vec<usize>,
    climb: Vec<usize>,
}

impl SearchTree {
    /// The same on the way up from a vertex, among those after `now`. It shortens the links.
    fn best_above(&mut self, vertex: usize, now: usize) -> usize {
        let mut upper = vertex;
        while self.links[upper] > now {
            self.climb.push(upper);
            upper = self.links[upper];
        }
        while let Some(lower) = self.climb.pop() {
            if self.semidominators[self.best[upper]] < self.semidominators[self.best[lower]] {
                self.best[lower] = self.best[upper];
            }
            self.links[lower] = self.links[upper];
            upper = lower;
        }
        self.best[vertex]
    }
}

impl<W: Copy + Default> Graph<W> {
    /// The parent of each vertex in that tree. The root has none, nor has a vertex out of its reach.
    #[track_caller]
    pub fn dominators(&self, root: usize) -> Vec<Option<usize>> {
        check_index(root, self.vertex_count());
        let mut times = vec![UNSEEN; self.vertex_count()];
        let (mut order, mut parents, mut edges_back) = (Vec::new(), Vec::new(), Vec::new());
        let mut waiting = vec![(root, 0)];
        while let Some((vertex, from)) = waiting.pop() {
            if times[vertex] == UNSEEN {
                times[vertex] = order.len();
                order.push(vertex);
                parents.push(from);
                waiting.extend(self.neighbours(vertex).map(|next| (next, times[vertex])));
            }
            edges_back.push((times[vertex], from));
        }
        let by_time = dominators_by_time(&Graph::directed(order.len(), &edges_back), parents);
        let is_below_root = |time: usize| time != UNSEEN && time > 0;
        times.into_iter().map(|time| is_below_root(time).then(|| order[by_time[time]])).collect()
    }
}

fn dominators_by_time(reversed: &Graph, parents: Vec<usize>) -> Vec<usize> {
    let n = parents.len();
    let (semidominators, best) = ((0..n).collect(), (0..n).collect());
    let mut tree = SearchTree { semidominators, links: parents, best, climb: Vec::new() };
    // Each vertex heads a linked list of those whose semidominator it is.
    let (mut heads, mut nexts) = (vec![UNSEEN; n], vec![UNSEEN; n]);
    let mut dominators = vec![0; n];
    for now in (0..n).rev() {
        let mut below = heads[now];
        while below != UNSEEN {
            // For now, this is a vertex with the same dominator, unless it is `now` itself.
            let best = tree.best_above(below, now);
            dominators[below] = if tree.semidominators[best] == now { now } else { best };
            below = nexts[below];
        }
        for from in reversed.neighbours(now) {
            let best = if from > now { tree.best_above(from, now) } else { from };
            tree.semidominators[now] = tree.semidominators[now].min(tree.semidominators[best]);
        }
        nexts[now] = std::mem::replace(&mut heads[tree.semidominators[now]], now);
    }
    for vertex in 1..n {
        if dominators[vertex] != tree.semidominators[vertex] {
            dominators[vertex] = dominators[dominators[vertex]];
        }
    }
    dominators
}
