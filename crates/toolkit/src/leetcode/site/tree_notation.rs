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
