//! The nodes of a persistent tree, which its versions share.
//!
//! A clone *freezes* all nodes that exist so far, and a change to a frozen node goes to a copy of it.
//! All later nodes change in place.
//!
//! - Known as: path copying.
//! - Needs: fewer than 2³² nodes.
//! - Time: O(log n) a call. It recurses as deep.
//! - Proven on: yosupo-persistent-range-affine-range-sum.

use super::lazy_rules::Rules;
use super::subtree::Subtree;
use std::cell::Cell;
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

/// All nodes of a tree and of its clones.
pub struct Nodes<R: Rules> {
    nodes: Vec<Node<R::Value, R::Update>>,
    /// The number of frozen nodes, which come first.
    frozen: Cell<usize>,
    pub rules: R,
}

impl<R: Rules> Nodes<R> {
    pub fn new(rules: R) -> Self {
        Self { nodes: Vec::new(), frozen: Cell::new(0), rules }
    }

    pub fn freeze(&self) {
        self.frozen.set(self.nodes.len());
    }

    /// The root of a tree of the next `len` values.
    pub fn build(&mut self, values: &mut impl Iterator<Item = R::Value>, len: usize) -> u32 {
        if len <= 1 {
            return self.add(Node::leaf(values.next().unwrap_or(self.rules.identity())));
        }
        let children = [len / 2, len - len / 2].map(|len| self.build(values, len));
        self.add(self.parent_of(children))
    }

    /// The node of a leaf, with another value.
    pub fn assigned(&mut self, leaf: Subtree, value: R::Value) -> u32 {
        self.replace(leaf.node, Node::leaf(value))
    }

    pub fn children(&self, tree: Subtree) -> [Subtree; 2] {
        tree.parts(self.nodes[tree.node as usize].children, tree.start + tree.len() / 2)
    }

    pub fn whole_fold(&self, node: u32) -> R::Value {
        self.nodes[node as usize].fold.clone()
    }

    /// The fold of a range. It copies nothing, so it applies what is pending on its way back up.
    pub fn fold(&self, tree: Subtree, range: &Range<usize>) -> R::Value {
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

    pub fn pending(&self, tree: Subtree) -> Option<R::Update> {
        self.nodes[tree.node as usize].pending.clone()
    }

    /// The root of the tree with a range changed. `change` gives the new node for each block of it.
    pub fn edit<C>(&mut self, tree: Subtree, range: &Range<usize>, change: &mut C) -> u32
    where
        C: FnMut(&mut Self, Subtree) -> u32,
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
    pub fn graft(&mut self, tree: Subtree, source: Subtree, range: &Range<usize>) -> u32 {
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
    pub fn updated(&mut self, tree: Subtree, update: R::Update) -> u32 {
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

    /// Pushes what is pending to the children. Unless the node is frozen, it must then be replaced.
    fn pushed_children(&mut self, tree: Subtree) -> [Subtree; 2] {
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
        if (old as usize) < self.frozen.get() {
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
