//! A Li Chao tree: the lowest or the highest of many lines, at any integer.
//!
//! - Known as: convex hull trick, CHT, line container.
//! - Needs: queries within the range that it was made for, and answers that fit an `i64`.
//! - Time: O(log w) for a line or a query, and O(log² w) for a segment, in a range of width w.
//! - Memory: at most 40 bytes a line. A segment takes a few times that, and O(log w) at worst.
//! - Proven on: yosupo-line-add-get-min.
//!
//! ```
//! let mut lines = snippets::LiChao::for_min(-100..=100);
//! lines.add_line(2, 0);
//! lines.add_segment(5.., -1, 3);
//! assert_eq!((lines.best_at(4), lines.best_at(5)), (Some(8), Some(-2)));
//! ```

use super::bounded::{forward_span, span};
use std::convert::TryFrom;
use std::fmt::{self, Debug};
use std::ops::RangeBounds;

/// The first and the last x of a range.
type Ends = [i64; 2];

/// A line, for some x.
#[derive(Clone, Copy, Debug)]
struct Segment {
    slope: i64,
    intercept: i64,
    xs: Ends,
}

#[derive(Clone)]
struct Node {
    /// The best at the node's middle, of those that span the node. Until one does, any segment.
    held: Segment,
    /// Those up to the middle and after it. The root, 0, stands for none.
    children: [u32; 2],
}

/// A binary tree over a range of x, whose nodes are made as they are needed.
#[derive(Clone)]
pub struct LiChao {
    domain: Ends,
    is_for_max: bool,
    nodes: Vec<Node>,
}

impl LiChao {
    /// No lines yet. Queries give minima, for any x in `domain`.
    #[track_caller]
    pub fn for_min(domain: impl RangeBounds<i64>) -> Self {
        let domain = span(domain);
        assert!(!domain.is_empty(), "the range of x is empty");
        let domain = [domain.start as i64, (domain.end - 1) as i64];
        Self { domain, is_for_max: false, nodes: Vec::new() }
    }

    /// The same for maxima.
    #[track_caller]
    pub fn for_max(domain: impl RangeBounds<i64>) -> Self {
        Self { is_for_max: true, ..Self::for_min(domain) }
    }

    /// Adds `y = slope * x + intercept`.
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        self.add_segment(.., slope, intercept);
    }

    /// Adds that line only for the x in `xs`.
    #[track_caller]
    pub fn add_segment(&mut self, xs: impl RangeBounds<i64>, slope: i64, intercept: i64) {
        let xs = forward_span(xs);
        let first = xs.start.max(self.domain[0].into());
        let last = (xs.end - 1).min(self.domain[1].into());
        if first > last {
            return;
        }
        let segment = Segment { slope, intercept, xs: [first as i64, last as i64] };
        if self.nodes.is_empty() {
            self.nodes.push(Node { held: segment, children: [0; 2] });
        } else {
            self.sink(0, self.domain, segment);
        }
    }

    /// The best y at `x`, unless no line is there.
    #[track_caller]
    pub fn best_at(&self, x: i64) -> Option<i64> {
        let [first, last] = self.domain;
        assert!(first <= x && x <= last, "x = {} is outside {}..={}", x, first, last);
        let (mut node, mut ends) = (self.nodes.first()?, self.domain);
        let mut least = i128::MAX;
        loop {
            if node.held.xs[0] <= x && x <= node.held.xs[1] {
                least = least.min(self.cost(node.held, x));
            }
            let side = usize::from(x > middle(ends));
            if node.children[side] == 0 {
                break;
            }
            node = &self.nodes[node.children[side] as usize];
            ends = half(ends, side);
        }
        let best = (least < i128::MAX).then_some(if self.is_for_max { -least } else { least })?;
        Some(i64::try_from(best).expect("the best y does not fit an i64"))
    }

    /// Lower is better, and it cannot overflow.
    #[inline]
    fn cost(&self, segment: Segment, x: i64) -> i128 {
        let y = i128::from(segment.slope) * i128::from(x) + i128::from(segment.intercept);
        if self.is_for_max {
            -y
        } else {
            y
        }
    }

    #[inline]
    fn beats(&self, segment: Segment, other: Segment, x: i64) -> bool {
        self.cost(segment, x) < self.cost(other, x)
    }

    /// Offers a node a segment within its ends. It recurses at most 64 deep.
    fn sink(&mut self, node: usize, ends: Ends, mut segment: Segment) {
        let mut held = self.nodes[node].held;
        let spans_node = |segment: Segment| segment.xs == ends;
        if spans_node(segment) && (!spans_node(held) || self.beats(segment, held, middle(ends))) {
            std::mem::swap(&mut segment, &mut held);
            self.nodes[node].held = held;
        }
        // On a range, a line can be the better one only if it is so at an end.
        if spans_node(segment) {
            // It lost at the middle, and the slopes tell the one side where it may win.
            let side = usize::from((segment.slope < held.slope) != self.is_for_max);
            if self.beats(segment, held, ends[side]) {
                self.pass_down(node, ends, side, segment);
            }
        } else if !spans_node(held) || segment.xs.iter().any(|&x| self.beats(segment, held, x)) {
            self.pass_down(node, ends, 0, segment);
            self.pass_down(node, ends, 1, segment);
        }
    }

    /// Gives a child its part of a segment. A new child keeps it whole, which saves most nodes.
    #[inline(always)]
    fn pass_down(&mut self, node: usize, ends: Ends, side: usize, mut segment: Segment) {
        let ends = half(ends, side);
        segment.xs = [segment.xs[0].max(ends[0]), segment.xs[1].min(ends[1])];
        if segment.xs[0] > segment.xs[1] {
            return;
        }
        match self.nodes[node].children[side] {
            0 => {
                self.nodes[node].children[side] = self.nodes.len() as u32;
                self.nodes.push(Node { held: segment, children: [0; 2] });
            }
            child => self.sink(child as usize, ends, segment),
        }
    }
}

#[inline]
fn middle([first, last]: Ends) -> i64 {
    first + (last.abs_diff(first) / 2) as i64
}

#[inline]
fn half(ends: Ends, side: usize) -> Ends {
    if side == 0 {
        [ends[0], middle(ends)]
    } else {
        [middle(ends) + 1, ends[1]]
    }
}

impl Debug for LiChao {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.nodes.iter().map(|node| node.held)).finish()
    }
}
