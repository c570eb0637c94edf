// A tree is a graph too, so a BFS from the target finds each node's distance. Values name the nodes.
use snippets::Graph;
use std::cell::RefCell;
use std::rc::Rc;

const VALUES: usize = 501;

impl Solution {
    pub fn distance_k(
        root: Option<Rc<RefCell<TreeNode>>>,
        target: Option<Rc<RefCell<TreeNode>>>,
        k: i32,
    ) -> Vec<i32> {
        let mut edges = Vec::new();
        collect_edges(&root.unwrap().borrow(), &mut edges);
        let graph = Graph::undirected(VALUES, &edges);

        let distances = graph.bfs(target.unwrap().borrow().val as usize);
        let is_wanted = |&value: &i32| distances[value as usize] == k as u32;
        (0..VALUES as i32).filter(is_wanted).collect()
    }
}

fn collect_edges(parent: &TreeNode, edges: &mut Vec<(usize, usize)>) {
    for child in [&parent.left, &parent.right].into_iter().flatten() {
        let child = child.borrow();
        edges.push((parent.val as usize, child.val as usize));
        collect_edges(&child, edges);
    }
}
