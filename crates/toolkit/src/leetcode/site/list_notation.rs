impl ::snippets::nodes::List for ListNode {
    fn link(val: i32, next: Option<Box<Self>>) -> Self {
        Self { val, next }
    }
    fn parts(&self) -> (i32, &Option<Box<Self>>) {
        (self.val, &self.next)
    }
}
