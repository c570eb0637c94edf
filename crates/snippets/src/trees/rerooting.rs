//! Rerooting: the result of a DP over subtrees, for every choice of the root at once.
//!
//! - Known as: all-direction tree DP.
//! - Needs: a `merge` that is associative and commutes, and its identity. It needs no inverse.
//! - Time: O(n) calls of each closure.
//! - Proven on: yosupo-tree-path-composite-sum.
//!
//! ```
//! let graph = snippets::Graph::undirected(3, &[(0, 1, 5), (1, 2, 7)]);
//! let tree = snippets::RootedTree::new(&graph, 0);
//! let farthest = tree.reroot(0, u64::max, |below, _vertex| below, |far, length| far + length);
//! assert_eq!(farthest, [12, 7, 12]);
//! ```

use super::rooted::RootedTree;

impl<W: Copy + Default> RootedTree<W> {
    /// For each vertex, the value of the whole tree when that is the root.
    ///
    /// A subtree's value is `add_vertex(merged, vertex)`, where `merged` is the `merge` of
    /// `add_edge(value, weight)` over its children.
    pub fn reroot<T: Clone>(
        &self,
        identity: T,
        merge: impl Fn(T, T) -> T,
        add_vertex: impl Fn(T, usize) -> T,
        add_edge: impl Fn(T, W) -> T,
    ) -> Vec<T> {
        let order = self.order();
        // By position: what it gives its parent, and the merge of what its later siblings do.
        let mut given = vec![identity.clone(); order.len()];
        let mut later = given.clone();
        let mut below = given.clone();
        for child in (1..order.len()).rev() {
            let (vertex, parent) = (order[child], self.above(child));
            given[child] = add_edge(add_vertex(below[child].clone(), vertex), self.weight(vertex));
            later[child] = below[parent].clone();
            below[parent] = merge(given[child].clone(), later[child].clone());
        }

        // By position: what its parent gives it, merged with what its children so far do.
        let mut earlier = vec![identity.clone(); order.len()];
        let mut results = vec![identity; order.len()];
        for (position, &vertex) in order.iter().enumerate() {
            if position > 0 {
                let parent = self.above(position);
                let others = merge(earlier[parent].clone(), later[position].clone());
                earlier[position] =
                    add_edge(add_vertex(others, order[parent]), self.weight(vertex));
                earlier[parent] = merge(earlier[parent].clone(), given[position].clone());
            }
            let all = merge(earlier[position].clone(), below[position].clone());
            results[vertex] = add_vertex(all, vertex);
        }
        results
    }
}
