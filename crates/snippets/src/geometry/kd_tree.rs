//! Fixed points in a k-d tree: the nearest ones to any point, and those in a rectangle or a disc.
//!
//! - Known as: kd-tree, nearest neighbour, nearest neighbor, k nearest, range search.
//! - Needs: what `point` does. Points may be equal.
//! - Time: O(n log n) to build. A rectangle takes O(√n), besides what it lists. The nearest point
//!   usually takes O(log n), but O(n) from the centre of a circle of points.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::KdTree;
//!
//! let tree: KdTree = KdTree::new(&[(0, 0), (9, 9), (5, 0), (8, 7)]);
//! assert_eq!((tree.nearest((6, 2)), tree.k_nearest((9, 9), 2)), (Some(2), vec![1, 3]));
//! assert_eq!((tree.count_in_rectangle((0, 0), (8, 8)), tree.in_disc((0, 0), 5)), (3, vec![0, 2]));
//! ```

use super::coordinate::{order_of, sign_of, Coordinate};
use super::point::{scale_of, Point};
use std::fmt::{self, Debug};

/// A subtree is a slice of the nodes, and its root is the one in the middle.
#[derive(Clone)]
pub struct KdTree<T: Coordinate = i64> {
    nodes: Vec<Node<T>>,
}

#[derive(Clone, Copy)]
struct Node<T: Coordinate> {
    point: Point<T>,
    index: usize,
    /// The corners of the least rectangle round its subtree.
    low: Point<T>,
    high: Point<T>,
}

impl<T: Coordinate> KdTree<T> {
    /// The answers are indices of these points.
    pub fn new(points: &[impl Copy + Into<Point<T>>]) -> Self {
        let node = |(point, index)| Node { point, index, low: point, high: point };
        let mut nodes: Vec<_> =
            points.iter().map(|&point| point.into()).zip(0..).map(node).collect();
        build(&mut nodes, true);
        Self { nodes }
    }

    /// The number of points.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// A point that is nearest to the target, unless there are none.
    pub fn nearest(&self, target: impl Into<Point<T>>) -> Option<usize> {
        self.k_nearest(target, 1).pop()
    }

    /// Up to k points, from the nearest on. It is meant for a small k, and takes O(k²) at least.
    pub fn k_nearest(&self, target: impl Into<Point<T>>, k: usize) -> Vec<usize> {
        let mut best = Vec::new();
        if k > 0 {
            gather_nearest(&self.nodes, target.into(), k, &mut best);
        }
        best.into_iter().map(|(_, index)| index).collect()
    }

    /// The number of points from one corner up to another, with those on the border.
    pub fn count_in_rectangle(&self, low: impl Into<Point<T>>, high: impl Into<Point<T>>) -> usize {
        let mut count = 0;
        visit_rectangle(&self.nodes, low.into(), high.into(), &mut |run| count += run.len());
        count
    }

    /// Those points, ascending.
    pub fn in_rectangle(&self, low: impl Into<Point<T>>, high: impl Into<Point<T>>) -> Vec<usize> {
        self.listed(low.into(), high.into(), |_| true)
    }

    /// The points within a distance of a centre, ascending. It tries all in the square round that disc.
    pub fn in_disc(&self, centre: impl Into<Point<T>>, radius: T) -> Vec<usize> {
        let (centre, diagonal) = (centre.into(), Point::new(radius, radius));
        let swing = scale_of(&[centre, diagonal]) * 2.0 * radius.as_real();
        self.listed(centre - diagonal, centre + diagonal, |point| {
            let excess = (point - centre).wide_norm2() - radius.widened() * radius.widened();
            sign_of::<T>(excess, swing) <= 0
        })
    }

    fn listed(
        &self,
        low: Point<T>,
        high: Point<T>,
        keeps: impl Fn(Point<T>) -> bool,
    ) -> Vec<usize> {
        let mut indices = Vec::new();
        visit_rectangle(&self.nodes, low, high, &mut |run| {
            indices.extend(run.iter().filter(|node| keeps(node.point)).map(|node| node.index));
        });
        indices.sort_unstable();
        indices
    }
}

/// The left subtree, the root and the right subtree.
type Parts<'a, T> = (&'a [Node<T>], &'a Node<T>, &'a [Node<T>]);

fn parts<T: Coordinate>(nodes: &[Node<T>]) -> Option<Parts<'_, T>> {
    let middle = nodes.len() / 2;
    Some((&nodes[..middle], nodes.get(middle)?, &nodes[middle + 1..]))
}

fn build<T: Coordinate>(nodes: &mut [Node<T>], splits_x: bool) {
    if nodes.len() < 2 {
        return;
    }
    let key =
        |&Node { point: Point { x, y }, .. }: &Node<T>| if splits_x { (x, y) } else { (y, x) };
    let (left, root, right) =
        nodes.select_nth_unstable_by(nodes.len() / 2, |a, b| order_of(key(a), key(b)));
    for side in [left, right] {
        build(side, !splits_x);
        if let Some((_, child, _)) = parts(side) {
            (root.low, root.high) = (lower(root.low, child.low), upper(root.high, child.high));
        }
    }
}

/// `best` holds up to k indices, sorted by the squares of their distances.
fn gather_nearest<T: Coordinate>(
    nodes: &[Node<T>],
    target: Point<T>,
    k: usize,
    best: &mut Vec<(T::Wide, usize)>,
) {
    let Some((left, root, right)) = parts(nodes) else { return };
    let square = (root.point - target).wide_norm2();
    best.insert(best.partition_point(|found| found.0 <= square), (square, root.index));
    best.truncate(k);
    let gap = |side: &[Node<T>]| {
        parts(side)
            .map(|(_, top, _)| (lower(upper(target, top.low), top.high) - target).wide_norm2())
    };
    let mut sides = [(gap(left), left), (gap(right), right)];
    if sides[1].0 < sides[0].0 {
        sides.swap(0, 1);
    }
    for (gap, side) in sides {
        if best.len() < k || gap < Some(best[k - 1].0) {
            gather_nearest(side, target, k, best);
        }
    }
}

/// Calls `visit` for runs of nodes that together are those in the rectangle.
fn visit_rectangle<T: Coordinate>(
    nodes: &[Node<T>],
    low: Point<T>,
    high: Point<T>,
    visit: &mut impl FnMut(&[Node<T>]),
) {
    let Some((left, root, right)) = parts(nodes) else { return };
    if is_below(low, root.low) && is_below(root.high, high) {
        visit(nodes);
    } else if is_below(low, root.high) && is_below(root.low, high) {
        if is_below(low, root.point) && is_below(root.point, high) {
            visit(&[*root]);
        }
        visit_rectangle(left, low, high, visit);
        visit_rectangle(right, low, high, visit);
    }
}

/// Whether neither coordinate of `a` exceeds that of `b`.
fn is_below<T: Coordinate>(a: Point<T>, b: Point<T>) -> bool {
    let holds = |a: T, b: T| {
        sign_of::<T>(a.widened() - b.widened(), a.as_real().abs().clamp(1.0, f64::MAX)) <= 0
    };
    holds(a.x, b.x) && holds(a.y, b.y)
}

fn lower<T: Coordinate>(a: Point<T>, b: Point<T>) -> Point<T> {
    Point::new(if a.x < b.x { a.x } else { b.x }, if a.y < b.y { a.y } else { b.y })
}

fn upper<T: Coordinate>(a: Point<T>, b: Point<T>) -> Point<T> {
    -lower(-a, -b)
}

/// The points, in the order in which they were given.
impl<T: Coordinate> Debug for KdTree<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut nodes = self.nodes.clone();
        nodes.sort_unstable_by_key(|node| node.index);
        formatter.debug_list().entries(nodes.iter().map(|node| node.point)).finish()
    }
}
