//! Answers a question about every subtree, with one set that vertices join and leave.
//!
//! The set of the largest child is kept for its parent, so no vertex joins it often.
//!
//! - Known as: small-to-large, DSU on tree, sack.
//! - Needs: nothing.
//! - Time: O(n log n) steps.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{Graph, RootedTree, TreeStep};
//!
//! // How many vertices of each subtree have the colour of its top?
//! let tree = RootedTree::new(&Graph::undirected(4, &[(0, 1), (0, 2), (2, 3)]), 0);
//! let colours = [1, 1, 0, 1];
//! let (mut counts, mut answers) = ([0; 2], [0; 4]);
//! tree.small_to_large(|step| match step {
//!     TreeStep::Add(vertex) => counts[colours[vertex]] += 1,
//!     TreeStep::Drop(vertex) => counts[colours[vertex]] -= 1,
//!     TreeStep::Answer(vertex) => answers[vertex] = counts[colours[vertex]],
//! });
//! assert_eq!(answers, [3, 1, 1, 1]);
//! ```

use super::rooted::RootedTree;

/// What happens to a set of vertices, which starts empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeStep {
    /// This vertex joins it.
    Add(usize),
    /// This vertex leaves it.
    Drop(usize),
    /// It is now the subtree of this vertex, or in `mo_on_paths` the path with this number.
    Answer(usize),
}

impl<W: Copy + Default> RootedTree<W> {
    /// Calls `step` for each change of a set that visits all subtrees.
    ///
    /// Once a vertex leaves the set, all others leave too, so a `Drop` may simply reset a maximum.
    pub fn small_to_large(&self, mut step: impl FnMut(TreeStep)) {
        let order = self.order();
        // The positions in the set. A vertex's largest child comes just before it in this loop.
        let mut held = 0..0;
        for (position, &vertex) in order.iter().enumerate().rev() {
            let subtree = self.subtree(vertex);
            let lighter = if held.is_empty() { subtree.end } else { held.end }..subtree.end;
            order[lighter].iter().for_each(|&below| step(TreeStep::Add(below)));
            step(TreeStep::Add(vertex));
            step(TreeStep::Answer(vertex));
            held = subtree;
            if self.links[position].top as usize == position {
                order[std::mem::take(&mut held)]
                    .iter()
                    .for_each(|&gone| step(TreeStep::Drop(gone)));
            }
        }
    }
}
