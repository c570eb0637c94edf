// What LeetCode puts around the solution. Each build writes this file anew.
include!("src/main.rs");

pub struct Solution;

#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
    pub right: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
}

impl TreeNode {
    pub fn new(val: i32) -> Self {
        Self { val, left: None, right: None }
    }
}

impl ::snippets::nodes::Tree for TreeNode {
    fn leaf(val: i32) -> Self {
        Self { val, left: None, right: None }
    }
    fn value(&self) -> i32 {
        self.val
    }
    fn children(&mut self) -> [&mut ::snippets::nodes::Branch<Self>; 2] {
        [&mut self.left, &mut self.right]
    }
}

#[rustfmt::skip]
#[allow(unused_mut, clippy::all)]
fn main() {
    let mut call = ::snippets::leetcode::Call::from_stdin();
    let argument_1: ::snippets::nodes::Branch<TreeNode> = call.argument();
    let argument_2: ::snippets::nodes::Branch<TreeNode> = ::snippets::nodes::tree_or_node_of(&mut call, &argument_1);
    let argument_3: i32 = call.argument();
    let result = Solution::distance_k(argument_1, argument_2, argument_3);
    call.answer(result);
}
