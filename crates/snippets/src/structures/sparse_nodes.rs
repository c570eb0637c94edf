//! The nodes of the sparse tree, whose leaves are runs of equal values.
//!
//! A change cuts at most two runs. Each cut gets a random priority, and the highest stands on top.
//!
//! - Known as: treap of runs.
//! - Needs: fewer than 2³² nodes.
//! - Time: O(log n) a call, expected, for any input. It recurses as deep.
//! - Proven on: the random tests.

use super::lazy_rules::Rules;
use super::masks::set_bits;
use super::subtree::Subtree;
use super::treap_nodes::Dice;
use std::ops::Range;

#[derive(Clone)]
pub struct Node<R: Rules> {
    children: [u32; 2],
    /// Where its right child starts.
    middle: usize,
    /// It is 0 in a leaf, and no child's is higher.
    priority: u32,
    pub fold: R::Value,
    /// The update that its fold has had, and its children have not. A leaf keeps all its updates.
    pub pending: R::Update,
}

#[derive(Clone)]
pub struct Runs<R: Rules> {
    nodes: Vec<Node<R>>,
    /// The folds of 1, 2, 4 and so on copies of the initial value.
    pub powers: Vec<R::Value>,
    dice: Dice,
    pub rules: R,
}

impl<R: Rules> Runs<R> {
    /// One run, which is node 0.
    pub fn new(len: usize, value: R::Value, rules: R) -> Self {
        let mut powers = vec![value];
        for bit in 0..len.checked_ilog2().unwrap_or(0) as usize {
            powers.push(rules.combine(powers[bit].clone(), powers[bit].clone()));
        }
        let mut runs = Self { nodes: Vec::new(), powers, dice: Dice::new(), rules };
        runs.add_leaf(len);
        runs
    }

    pub fn node(&self, node: u32) -> &Node<R> {
        &self.nodes[node as usize]
    }

    /// A leaf has none.
    pub fn children(&self, tree: Subtree) -> Option<[Subtree; 2]> {
        let Node { children, middle, priority, .. } = *self.node(tree.node);
        (priority > 0).then(|| tree.parts(children, middle))
    }

    /// The fold of a range. It changes nothing, so it applies what is pending on its way back up.
    pub fn fold(&self, tree: Subtree, range: &Range<usize>) -> R::Value {
        let (node, len) = (self.node(tree.node), tree.overlap(range));
        if len == 0 {
            return self.rules.identity();
        }
        if len == tree.len() {
            return node.fold.clone();
        }
        let folded = match self.children(tree) {
            Some([left, right]) => {
                self.rules.combine(self.fold(left, range), self.fold(right, range))
            }
            None => self.initial_fold(len),
        };
        self.rules.apply(node.pending.clone(), folded, len)
    }

    /// Calls `change` on the subtrees that make up a range, and gives the new root.
    pub fn edit<C>(&mut self, tree: Subtree, range: &Range<usize>, change: &C) -> u32
    where
        C: Fn(&mut Self, Subtree),
    {
        let len = tree.overlap(range);
        if len == 0 {
            return tree.node;
        }
        if len == tree.len() {
            change(self, tree);
            return tree.node;
        }
        let first_end = if tree.start < range.start { range.start } else { range.end };
        let children = self.children(tree).unwrap_or_else(|| self.cut(tree, first_end));
        let pending = &mut self.nodes[tree.node as usize].pending;
        let update = std::mem::replace(pending, self.rules.no_update());
        children.iter().for_each(|&child| self.update(child, update.clone()));
        self.nodes[tree.node as usize].children = children.map(|it| self.edit(it, range, change));
        self.settle(tree.node)
    }

    /// Updates all values of a tree.
    #[inline]
    pub fn update(&mut self, tree: Subtree, update: R::Update) {
        let Node { fold, pending, .. } = &mut self.nodes[tree.node as usize];
        *fold = self.rules.apply(update.clone(), fold.clone(), tree.len());
        *pending = self.rules.compose(pending.clone(), update);
    }

    /// Replaces the value of a run of one, which is never cut again.
    pub fn set_leaf(&mut self, leaf: Subtree, value: R::Value) {
        let node = &mut self.nodes[leaf.node as usize];
        (node.fold, node.pending) = (value, self.rules.no_update());
    }

    /// Makes a leaf the parent of two, for which all its updates are then pending.
    fn cut(&mut self, leaf: Subtree, middle: usize) -> [Subtree; 2] {
        let children = [middle - leaf.start, leaf.end - middle].map(|len| self.add_leaf(len));
        let priority = 1 + self.dice.below(u32::MAX as usize) as u32;
        let node = &mut self.nodes[leaf.node as usize];
        (node.children, node.middle, node.priority) = (children, middle, priority);
        leaf.parts(children, middle)
    }

    /// Rotates a node down below any new cuts of higher priority, and gives the node then on top.
    fn settle(&mut self, node: u32) -> u32 {
        let priority = |node: u32| self.node(node).priority;
        let children = self.node(node).children;
        let side = usize::from(priority(children[1]) > priority(children[0]));
        let mut top = node;
        if priority(children[side]) > priority(node) {
            top = children[side];
            self.nodes[node as usize].children[side] = self.node(top).children[1 - side];
            self.nodes[top as usize].children[1 - side] = self.settle(node);
        }
        let [left, right] = self.node(top).children.map(|child| self.node(child).fold.clone());
        self.nodes[top as usize].fold = self.rules.combine(left, right);
        top
    }

    fn add_leaf(&mut self, len: usize) -> u32 {
        let (fold, pending) = (self.initial_fold(len), self.rules.no_update());
        self.nodes.push(Node { children: [0; 2], middle: 0, priority: 0, fold, pending });
        self.nodes.len() as u32 - 1
    }

    /// The fold of `len` copies of the initial value.
    fn initial_fold(&self, len: usize) -> R::Value {
        let parts = set_bits(len).map(|bit| self.powers[bit].clone());
        parts.fold(self.rules.identity(), |folded, part| self.rules.combine(folded, part))
    }

    /// Where each run but the first starts, ascending.
    pub fn cuts(&self) -> Vec<usize> {
        let inner = self.nodes.iter().filter(|node| node.priority > 0);
        let mut cuts: Vec<usize> = inner.map(|node| node.middle).collect();
        cuts.sort_unstable();
        cuts
    }
}
