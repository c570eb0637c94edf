//! LeetCode's notation for binary trees and linked lists.
//!
//! The nodes themselves belong to the solution's crate, as on the site, so that it may implement
//! `Ord` and the like for them. The driver declares them, and implements these two traits.
//!
//! - Known as: TreeNode, ListNode.
//! - Needs: no cycle among the nodes. Showing one panics.
//! - Time: O(nodes), with no recursion.
//! - Proven on: leetcode-863.
//!
//! ```
//! use snippets::leetcode::{Call, Notation};
//!
//! struct Node(i32, Option<Box<Node>>);
//!
//! impl snippets::nodes::List for Node {
//!     fn link(value: i32, next: Option<Box<Self>>) -> Self {
//!         Node(value, next)
//!     }
//!     fn parts(&self) -> (i32, &Option<Box<Self>>) {
//!         (self.0, &self.1)
//!     }
//! }
//!
//! let head: Option<Box<Node>> = Call::new("head = [4, 5]").argument();
//! assert_eq!(head.unwrap().1.show(), "[5]");
//! ```

use super::leetcode::{Call, Notation};
use std::cell::RefCell;
use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

/// A node of a linked list.
pub trait List: Sized {
    /// A node in front of `next`.
    fn link(value: i32, next: Option<Box<Self>>) -> Self;
    /// Its value, and the rest of the list.
    fn parts(&self) -> (i32, &Option<Box<Self>>);
}

impl<T: List> Notation for Option<Box<T>> {
    fn read(call: &mut Call) -> Self {
        let values = Vec::<i32>::read(call);
        values.into_iter().rev().fold(None, |next, value| Some(Box::new(T::link(value, next))))
    }

    fn show(&self) -> String {
        let mut values = Vec::new();
        let mut rest = self;
        while let Some((value, next)) = rest.as_deref().map(T::parts) {
            values.push(value);
            rest = next;
        }
        values.show()
    }
}

/// A tree, which may be empty.
pub type Branch<T> = Option<Rc<RefCell<T>>>;

/// A node of a binary tree.
pub trait Tree: Sized {
    /// A node with no children.
    fn leaf(value: i32) -> Self;
    /// Its value.
    fn value(&self) -> i32;
    /// The left one and the right one.
    fn children(&mut self) -> [&mut Branch<Self>; 2];
}

/// A tree is written level by level, with `null` for each missing child but the last ones.
impl<T: Tree> Notation for Branch<T> {
    fn read(call: &mut Call) -> Self {
        let values = Vec::<Option<i32>>::read(call).into_iter();
        let mut nodes = values.map(|value| Some(Rc::new(RefCell::new(T::leaf(value?)))));
        let root = nodes.next().flatten();
        let mut childless: VecDeque<_> = root.iter().cloned().collect();
        while let Some(parent) = childless.pop_front() {
            for child in parent.borrow_mut().children() {
                *child = nodes.next().flatten();
                childless.extend(child.clone());
            }
        }
        assert!(nodes.all(|node| node.is_none()), "a value of the tree has no parent");
        root
    }

    fn show(&self) -> String {
        let mut values: Vec<Option<i32>> = by_levels(self).iter().map(root_value).collect();
        while values.last() == Some(&None) {
            values.pop();
        }
        values.show()
    }
}

/// The root, and then both children of each node.
fn by_levels<T: Tree>(root: &Branch<T>) -> Vec<Branch<T>> {
    let mut branches = vec![root.clone()];
    let mut distinct = HashSet::new();
    let mut level = 0..1;
    let mut depth = 0;
    while !level.is_empty() {
        assert!(depth <= distinct.len(), "the tree has a cycle");
        for at in level.clone() {
            if let Some(node) = branches[at].clone() {
                distinct.insert(Rc::as_ptr(&node));
                branches.extend(node.borrow_mut().children().map(|child| child.clone()));
            }
        }
        level = level.end..branches.len();
        depth += 1;
    }
    branches
}

fn root_value<T: Tree>(branch: &Branch<T>) -> Option<i32> {
    branch.as_ref().map(|node| node.borrow().value())
}

/// The next argument: a tree of its own, or a node of `root` that is named by its value.
pub fn tree_or_node_of<T: Tree>(call: &mut Call, root: &Branch<T>) -> Branch<T> {
    call.skip_name();
    if call.rest().starts_with('[') {
        return Branch::read(call);
    }
    call.names_nodes = true;
    let value = i32::read(call);
    let found = by_levels(root).into_iter().find(|node| root_value(node) == Some(value));
    found.unwrap_or_else(|| panic!("the tree has no node {}", value))
}

/// Prints a tree. Where the arguments named a node by its value, so does the answer.
pub fn answer_tree_or_node<T: Tree>(call: Call, result: Branch<T>) {
    if call.names_nodes {
        call.answer(root_value(&result));
    } else {
        call.answer(result);
    }
}
