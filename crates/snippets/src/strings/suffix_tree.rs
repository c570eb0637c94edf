//! The suffix tree: a trie of all suffixes of a text, in which each chain of nodes is one edge.
//!
//! It keeps the root, the nodes that branch, and those where a suffix ends. These are the states of
//! the reversed text's suffix automaton, and its links are their parents.
//!
//! - Known as: Ukkonen, compressed suffix trie.
//! - Needs: what `suffix_automaton` does.
//! - Time: O(n log σ) to build, for σ distinct letters, and O(1) a query.
//! - Memory: fewer than 2n nodes of 20 bytes, and the automaton while it is built.
//! - Proven on: the random tests.
//!
//! ```
//! let text = "banana";
//! let tree = snippets::SuffixTree::new(text);
//! let labels: Vec<&str> = tree.children(0).map(|node| &text[tree.label(node)]).collect();
//! assert_eq!(labels, ["a", "banana", "na"]);
//! let ana = tree.node_of_suffix(3);
//! assert_eq!((tree.depth(ana), tree.count(ana), tree.suffix(ana)), (3, 2, Some(3)));
//! ```

use super::bounds::{check_index, indices};
use super::groups::IndexGroups;
use super::letter::Letter;
use super::suffix_automaton::SuffixAutomaton;
use std::cmp::Reverse;
use std::fmt::{self, Debug};
use std::ops::Range;

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    depth: u32,
    /// The last index at which its string starts.
    start: u32,
    /// The number of nodes, and of suffixes, in its subtree.
    size: u32,
    count: u32,
}

/// Its nodes are numbered in the order of their strings, so the root is 0 and a subtree is a range.
#[derive(Clone)]
pub struct SuffixTree {
    nodes: Vec<Node>,
    /// By start, with the empty suffix last.
    suffix_nodes: Vec<u32>,
}

impl SuffixTree {
    /// The tree of a text.
    pub fn new<T: Letter>(text: impl AsRef<[T]>) -> Self {
        let (text, n) = (text.as_ref(), text.as_ref().len());
        let automaton = SuffixAutomaton::new(text.iter().rev().copied().collect::<Vec<T>>());
        let (states, counts) = (automaton.state_count(), automaton.counts());
        // The root is filed under a group of its own.
        let links: Vec<usize> =
            (0..states).map(|at| automaton.link(at).unwrap_or(states)).collect();
        let children = IndexGroups::by_label(&links, states + 1);
        let start_of = |state: usize| n - automaton.first_end(state);

        let mut tree = Self { nodes: Vec::new(), suffix_nodes: vec![0; n + 1] };
        let mut waiting = vec![(0, 0)];
        while let Some((state, parent)) = waiting.pop() {
            let (node, start, depth) =
                (tree.nodes.len() as u32, start_of(state), automaton.longest(state));
            let count = counts[state] as u32;
            tree.nodes.push(Node {
                parent,
                depth: depth as u32,
                start: start as u32,
                size: 1,
                count,
            });
            if start + depth == n {
                tree.suffix_nodes[start] = node;
            }
            let earlier = waiting.len();
            waiting.extend(children[state].iter().map(|&child| (child, node)));
            waiting[earlier..]
                .sort_unstable_by_key(|&(child, _)| Reverse(text[start_of(child) + depth]));
        }
        for node in (1..states).rev() {
            let Node { parent, size, .. } = tree.nodes[node];
            tree.nodes[parent as usize].size += size;
        }
        tree
    }

    /// The number of nodes, with the root.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The node above, which the root lacks.
    #[track_caller]
    pub fn parent(&self, node: usize) -> Option<usize> {
        (node != 0).then_some(self.node(node).parent as usize)
    }

    /// A node and all below it.
    #[track_caller]
    pub fn subtree(&self, node: usize) -> Range<usize> {
        node..node + self.node(node).size as usize
    }

    /// The nodes just below, in the order of their labels.
    #[track_caller]
    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let end = self.subtree(node).end;
        let within = move |child: usize| (child < end).then_some(child);
        std::iter::successors(within(node + 1), move |&child| within(self.subtree(child).end))
    }

    /// The length of a node's string.
    #[track_caller]
    pub fn depth(&self, node: usize) -> usize {
        self.node(node).depth as usize
    }

    /// A range of the text that spells a node's string.
    #[track_caller]
    pub fn range(&self, node: usize) -> Range<usize> {
        let Node { start, depth, .. } = self.node(node);
        start as usize..(start + depth) as usize
    }

    /// The end of that range, which spells the edge from its parent.
    #[track_caller]
    pub fn label(&self, node: usize) -> Range<usize> {
        let Range { start, end } = self.range(node);
        start + self.depth(self.node(node).parent as usize)..end
    }

    /// How often a node's string occurs. The root's empty string occurs n + 1 times.
    #[track_caller]
    pub fn count(&self, node: usize) -> usize {
        self.node(node).count as usize
    }

    /// Where a node's string starts, if it is a suffix of the text.
    #[track_caller]
    pub fn suffix(&self, node: usize) -> Option<usize> {
        let Range { start, end } = self.range(node);
        (end + 1 == self.suffix_nodes.len()).then_some(start)
    }

    /// The node of `text[start..]`.
    #[track_caller]
    pub fn node_of_suffix(&self, start: usize) -> usize {
        self.suffix_nodes[indices(start.., self.suffix_nodes.len() - 1).start] as usize
    }

    #[track_caller]
    fn node(&self, node: usize) -> Node {
        check_index(node, self.nodes.len());
        self.nodes[node]
    }
}

/// The parent and the label of each node but the root.
impl Debug for SuffixTree {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let entry = |node: usize| Some((node, (self.parent(node)?, self.label(node))));
        formatter.debug_map().entries((0..self.node_count()).filter_map(entry)).finish()
    }
}
