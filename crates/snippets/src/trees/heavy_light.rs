//! Heavy-light decomposition: a path of a tree as a few ranges of positions.
//!
//! Keep each vertex's value at its position, in any structure over ranges. Keep an edge's value at
//! the position of its lower end, and ask for `edge_path`.
//!
//! - Known as: HLD, path queries.
//! - Needs: vertices of the tree.
//! - Time: O(log n) ranges a path.
//! - Proven on: yosupo-vertex-add-path-sum.
//!
//! ```
//! let graph = snippets::Graph::undirected(4, &[(0, 1), (0, 2), (2, 3)]);
//! let tree = snippets::RootedTree::new(&graph, 0);
//! let sums = snippets::Fenwick::new(tree.arranged(&[1, 10, 100, 1000]));
//! assert_eq!(tree.path(1, 2).map(|range| sums.sum(range)).sum::<i32>(), 111);
//! assert_eq!(sums.sum(tree.subtree(2)), 1100);
//! ```

use super::rooted::RootedTree;
use std::ops::Range;

impl<W: Copy + Default> RootedTree<W> {
    /// The values of the vertices, each at its position.
    #[track_caller]
    pub fn arranged<T: Clone>(&self, values: &[T]) -> Vec<T> {
        let n = self.order().len();
        assert!(values.len() == n, "{} vertices have {} values", n, values.len());
        self.order().iter().map(|&vertex| values[vertex].clone()).collect()
    }

    /// The positions of the vertices from `a` to `b`, both included, as ranges in no order.
    #[track_caller]
    pub fn path(&self, a: usize, b: usize) -> impl Iterator<Item = Range<usize>> + '_ {
        self.climb(a, b, true).map(|(range, _)| range)
    }

    /// The same without the highest vertex, which leaves the lower end of each edge.
    #[track_caller]
    pub fn edge_path(&self, a: usize, b: usize) -> impl Iterator<Item = Range<usize>> + '_ {
        self.climb(a, b, false).map(|(range, _)| range)
    }

    /// For a fold that does not commute: the ranges in the order of the way. Each comes with
    /// whether the way climbs it, and so reads it backwards. `with_top` keeps the highest vertex.
    #[track_caller]
    pub fn ordered_path(
        &self,
        from: usize,
        to: usize,
        with_top: bool,
    ) -> Vec<(Range<usize>, bool)> {
        let is_climbed = |&(_, is_climbed): &(Range<usize>, bool)| is_climbed;
        let (mut up, down): (Vec<_>, Vec<_>) = self.climb(from, to, with_top).partition(is_climbed);
        up.extend(down.into_iter().rev());
        up
    }

    /// Ranges from both ends upwards, each with whether it is on the side of `from`.
    #[track_caller]
    fn climb(
        &self,
        from: usize,
        to: usize,
        with_top: bool,
    ) -> impl Iterator<Item = (Range<usize>, bool)> + '_ {
        let (from, to) = (self.position(from), self.position(to));
        // That of the later end. Read a step ahead, it arrives while the caller works on a range.
        let mut link = self.links[from.max(to)];
        let mut ends = Some((from, to));
        std::iter::from_fn(move || {
            let (from, to) = ends.take()?;
            let (earlier, later) = (from.min(to), from.max(to));
            let top = link.top as usize;
            if top > earlier {
                // They are on different heavy paths, and the later end leaves its own.
                let above = link.above_top as usize;
                link = self.links[earlier.max(above)];
                ends = Some(if from > to { (above, to) } else { (from, above) });
                return Some((top..later + 1, from > to));
            }
            // They are on one, where the earlier end is the highest vertex.
            let start = if with_top { earlier } else { earlier + 1 };
            (start <= later).then_some((start..later + 1, from > to))
        })
    }
}
