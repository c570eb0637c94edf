//! The nodes of the persistent and the sparse tree, which several trees and parents may share.
//!
//! A shared node is *frozen*: a change goes to a copy of it. All other nodes change in place.
//!
//! - Known as: path copying.
//! - Needs: fewer than 2³² nodes.
//! - Time: O(log n) a call. It recurses as deep.
//! - Proven on: yosupo-persistent-range-affine-range-sum.

use super::lazy_rules::Rules;
use std::ops::Range;

#[derive(Clone)]
struct Node<T, U> {
    children: [u32; 2],
    fold: T,
    /// The update that its fold has had, and its children have not.
    pending: Option<U>,
}

impl<T, U> Node<T, U> {
    fn leaf(value: T) -> Self {
        Self { children: [0; 2], fold: value, pending: None }
    }
}

/// A node, and the indices that it covers.
#[derive(Clone, Copy)]
pub struct Tree {
    pub node: u32,
    pub start: usize,
    pub end: usize,
}

impl Tree {
    pub fn len(self) -> usize {
        self.end - self.start
    }

    /// The number of its indices within a range.
    pub fn overlap(self, range: &Range<usize>) -> usize {
        self.end.min(range.end).saturating_sub(self.start.max(range.start))
    }
}

/// The left child of a node covers the greatest power of two that leaves the right one something.
fn left_len(len: usize) -> usize {
    1 << (len - 1).ilog2()
}

/// All nodes of a tree and of its clones.
pub struct Nodes<R: Rules> {
    nodes: Vec<Node<R::Value, R::Update>>,
    /// The number of frozen nodes, which come first.
    frozen: usize,
    pub rules: R,
}

impl<R: Rules> Nodes<R> {
    pub fn new(rules: R) -> Self {
        Self { nodes: Vec::new(), frozen: 0, rules }
    }

    pub fn freeze(&mut self) {
        self.frozen = self.nodes.len();
    }

    /// The root of a tree of the next `len` values.
    pub fn build(&mut self, values: &mut impl Iterator<Item = R::Value>, len: usize) -> u32 {
        if len <= 1 {
            return self.add(Node::leaf(values.next().unwrap_or(self.rules.identity())));
        }
        let children = [left_len(len), len - left_len(len)].map(|len| self.build(values, len));
        self.add(self.parent_of(children))
    }

    /// The root of a tree of equal values. Its equal subtrees are one, so a `freeze` must follow.
    pub fn fill(&mut self, value: &R::Value, len: usize) -> u32 {
        if len <= 1 {
            return self.add(Node::leaf(value.clone()));
        }
        let left = self.fill(value, left_len(len));
        let right =
            if len.is_power_of_two() { left } else { self.fill(value, len - left_len(len)) };
        self.add(self.parent_of([left, right]))
    }

    /// The node of a leaf, with another value.
    pub fn assigned(&mut self, leaf: Tree, value: R::Value) -> u32 {
        self.replace(leaf.node, Node::leaf(value))
    }

    pub fn children(&self, tree: Tree) -> [Tree; 2] {
        let [left, right] = self.nodes[tree.node as usize].children;
        let middle = tree.start + left_len(tree.len());
        [Tree { node: left, end: middle, ..tree }, Tree { node: right, start: middle, ..tree }]
    }

    pub fn whole_fold(&self, node: u32) -> R::Value {
        self.nodes[node as usize].fold.clone()
    }

    /// The fold of a range. It copies nothing, so it applies what is pending on its way back up.
    pub fn fold(&self, tree: Tree, range: &Range<usize>) -> R::Value {
        let len = tree.overlap(range);
        if len == 0 {
            return self.rules.identity();
        }
        if len == tree.len() {
            return self.whole_fold(tree.node);
        }
        let [left, right] = self.children(tree);
        let folded = self.rules.combine(self.fold(left, range), self.fold(right, range));
        match self.pending(tree) {
            Some(update) => self.rules.apply(update, folded, len),
            None => folded,
        }
    }

    pub fn pending(&self, tree: Tree) -> Option<R::Update> {
        self.nodes[tree.node as usize].pending.clone()
    }

    /// Where each block starts whose values are equal, because they still share their nodes.
    pub fn block_starts(&self, root: Tree) -> Vec<usize> {
        let mut starts = Vec::new();
        let mut waiting = vec![root];
        while let Some(tree) = waiting.pop() {
            let [left, right] = self.nodes[tree.node as usize].children;
            if left != right {
                waiting.extend(self.children(tree).iter().rev());
            } else if tree.len() > 0 {
                starts.push(tree.start);
            }
        }
        starts
    }

    /// The root of the tree with a range changed. `change` gives the new node for each block of it.
    pub fn edit<C>(&mut self, tree: Tree, range: &Range<usize>, change: &mut C) -> u32
    where
        C: FnMut(&mut Self, Tree) -> u32,
    {
        match tree.overlap(range) {
            0 => tree.node,
            len if len == tree.len() => change(self, tree),
            _ => {
                let [left, right] = self.pushed_children(tree);
                let children = [self.edit(left, range, change), self.edit(right, range, change)];
                self.replace(tree.node, self.parent_of(children))
            }
        }
    }

    /// The root of the tree with a range taken from `source`, which covers the same and is frozen.
    pub fn graft(&mut self, tree: Tree, source: Tree, range: &Range<usize>) -> u32 {
        match tree.overlap(range) {
            0 => tree.node,
            len if len == tree.len() => source.node,
            _ => {
                let (own, other) = (self.pushed_children(tree), self.pushed_children(source));
                let children = [0, 1].map(|side| self.graft(own[side], other[side], range));
                self.replace(tree.node, self.parent_of(children))
            }
        }
    }

    /// The root of the tree with all its values updated.
    pub fn updated(&mut self, tree: Tree, update: R::Update) -> u32 {
        let Node { children, fold, pending } = self.nodes[tree.node as usize].clone();
        let fold = self.rules.apply(update.clone(), fold, tree.len());
        let pending = Some(self.after(pending, update));
        self.replace(tree.node, Node { children, fold, pending })
    }

    /// One update for `first`, if there is one, and `then`.
    pub fn after(&self, first: Option<R::Update>, then: R::Update) -> R::Update {
        match first {
            Some(first) => self.rules.compose(first, then),
            None => then,
        }
    }

    /// Its children, with what was pending. Unless it is frozen, its own node must then be replaced.
    fn pushed_children(&mut self, tree: Tree) -> [Tree; 2] {
        let mut children = self.children(tree);
        if let Some(update) = self.pending(tree) {
            children.iter_mut().for_each(|child| child.node = self.updated(*child, update.clone()));
        }
        children
    }

    fn parent_of(&self, children: [u32; 2]) -> Node<R::Value, R::Update> {
        let fold = self.rules.combine(self.whole_fold(children[0]), self.whole_fold(children[1]));
        Node { children, fold, pending: None }
    }

    fn replace(&mut self, old: u32, new: Node<R::Value, R::Update>) -> u32 {
        if (old as usize) < self.frozen {
            return self.add(new);
        }
        self.nodes[old as usize] = new;
        old
    }

    fn add(&mut self, node: Node<R::Value, R::Update>) -> u32 {
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }
}
