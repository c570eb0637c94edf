//! A heap that gives its least key first, merges with another, and adds to all its keys.
//!
//! For the greatest key first, push the keys negated. Anything else that goes with a key is its item.
//!
//! - Known as: meldable heap, leftist heap, skew heap.
//! - Needs: numbers as keys. They, and the total of all additions, must fit their type.
//! - Time: O(1) for `peek` and `add`, and O(log n) for the rest. It recurses as deep.
//! - Memory: two keys, an item and about 32 bytes for each entry.
//! - Proven on: yosupo-directedmst.
//!
//! ```
//! use snippets::MergeableHeap;
//!
//! let mut heap: MergeableHeap<i64, char> = MergeableHeap::new();
//! let mut other = MergeableHeap::new();
//! heap.push(5, 'a');
//! other.push(1, 'b');
//! other.add(10);
//! heap.append(&mut other);
//! assert_eq!((heap.pop(), heap.peek()), (Some((5, 'a')), Some((11, &'b'))));
//! ```

use std::fmt::{self, Debug};
use std::ops::Add;

type Tree<K, T> = Option<Box<Node<K, T>>>;

struct Node<K, T> {
    key: K,
    item: T,
    /// What its key has had added, and those below it have not.
    pending: K,
    len: usize,
    /// The second is never the larger, so a walk along second children is short.
    children: [Tree<K, T>; 2],
}

/// Items `T` under keys `K`. Without items, push `()`.
pub struct MergeableHeap<K, T = ()>(Tree<K, T>);

impl<K: Copy + Default + PartialOrd + Add<Output = K>, T> MergeableHeap<K, T> {
    /// An empty heap.
    pub fn new() -> Self {
        Self(None)
    }

    /// Adds an entry.
    pub fn push(&mut self, key: K, item: T) {
        let node = Node { key, item, pending: K::default(), len: 1, children: [None, None] };
        self.0 = merge(self.0.take(), Some(Box::new(node)));
    }

    /// An entry with the least key.
    pub fn peek(&self) -> Option<(K, &T)> {
        self.0.as_ref().map(|root| (root.key, &root.item))
    }

    /// Takes that entry out.
    pub fn pop(&mut self) -> Option<(K, T)> {
        let mut root = self.0.take()?;
        push_down(&mut root);
        let Node { key, item, children: [left, right], .. } = *root;
        self.0 = merge(left, right);
        Some((key, item))
    }

    /// Moves all entries of `other` into this heap.
    pub fn append(&mut self, other: &mut Self) {
        self.0 = merge(self.0.take(), other.0.take());
    }

    /// Adds to every key.
    pub fn add(&mut self, amount: K) {
        add_to(&mut self.0, amount);
    }

    /// The number of entries.
    pub fn len(&self) -> usize {
        len_of(&self.0)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// All entries, in no order.
    pub fn iter(&self) -> impl Iterator<Item = (K, &T)> {
        let mut waiting: Vec<_> = self.0.iter().map(|root| (root, K::default())).collect();
        std::iter::from_fn(move || {
            let (node, above) = waiting.pop()?;
            let children = node.children.iter().flatten();
            waiting.extend(children.map(|child| (child, above + node.pending)));
            Some((node.key + above, &node.item))
        })
    }
}

fn len_of<K, T>(tree: &Tree<K, T>) -> usize {
    tree.as_ref().map_or(0, |root| root.len)
}

fn add_to<K: Copy + Add<Output = K>, T>(tree: &mut Tree<K, T>, amount: K) {
    if let Some(root) = tree {
        (root.key, root.pending) = (root.key + amount, root.pending + amount);
    }
}

fn push_down<K: Copy + Default + Add<Output = K>, T>(node: &mut Node<K, T>) {
    let pending = std::mem::take(&mut node.pending);
    node.children.iter_mut().for_each(|child| add_to(child, pending));
}

fn merge<K, T>(a: Tree<K, T>, b: Tree<K, T>) -> Tree<K, T>
where
    K: Copy + Default + PartialOrd + Add<Output = K>,
{
    let (mut root, other) = match (a, b) {
        (Some(a), Some(b)) if b.key < a.key => (b, a),
        (Some(a), Some(b)) => (a, b),
        (a, b) => return a.or(b),
    };
    push_down(&mut root);
    root.len += other.len;
    let [larger, smaller] = &mut root.children;
    *smaller = merge(smaller.take(), Some(other));
    if len_of(smaller) > len_of(larger) {
        std::mem::swap(larger, smaller);
    }
    Some(root)
}

/// Rust's own drop would recurse along the first children, which may be all nodes.
impl<K, T> Drop for MergeableHeap<K, T> {
    fn drop(&mut self) {
        let mut waiting: Vec<_> = self.0.take().into_iter().collect();
        while let Some(mut node) = waiting.pop() {
            waiting.extend(node.children.iter_mut().filter_map(Option::take));
        }
    }
}

// Other snippets do without the rest.

impl<K, T> Default for MergeableHeap<K, T> {
    fn default() -> Self {
        Self(None)
    }
}

/// It takes O(n log n).
impl<K: Copy + Default + PartialOrd + Add<Output = K>, T: Clone> Clone for MergeableHeap<K, T> {
    fn clone(&self) -> Self {
        let mut copy = Self::new();
        self.iter().for_each(|(key, item)| copy.push(key, item.clone()));
        copy
    }
}

/// Its entries, the least key first.
impl<K, T: Debug> Debug for MergeableHeap<K, T>
where
    K: Copy + Default + PartialOrd + Add<Output = K> + Debug,
{
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut entries: Vec<(K, &T)> = self.iter().collect();
        entries.sort_by(|a, b| a.0.partial_cmp(&b.0).expect("a key is NaN"));
        entries.fmt(formatter)
    }
}
