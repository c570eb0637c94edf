//! A Li Chao tree: the lowest or the highest of many lines, at any integer.
//!
//! - Known as: convex hull trick, CHT, line container.
//! - Needs: queries within the range that it was made for, and answers that fit an `i64`.
//! - Time: O(log w) for a line or a query, and O(log² w) for a segment, in a range of width w.
//! - Proven on: yosupo-line-add-get-min.
//!
//! ```
//! let mut lines = snippets::LiChao::for_min(-100..=100);
//! lines.add_line(2, 0);
//! lines.add_segment(5.., -1, 3);
//! assert_eq!((lines.best_at(4), lines.best_at(5)), (Some(8), Some(-2)));
//! ```

use super::whole::{forward_span, span};
use std::convert::TryFrom;
use std::ops::{Range, RangeBounds};

/// A slope and an intercept.
type Line = (i64, i64);

/// The first and the last x of a node.
type Ends = [i64; 2];

#[derive(Clone, Default)]
struct Node {
    /// The best at the node's middle, of the lines that came this far.
    line: Option<Line>,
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
        Self { domain, is_for_max: false, nodes: vec![Node::default()] }
    }

    /// The same for maxima.
    #[track_caller]
    pub fn for_max(domain: impl RangeBounds<i64>) -> Self {
        Self { is_for_max: true, ..Self::for_min(domain) }
    }

    /// Adds `y = slope * x + intercept`.
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        self.sink(0, self.domain, (slope, intercept));
    }

    /// Adds that line only for the x in `xs`.
    #[track_caller]
    pub fn add_segment(&mut self, xs: impl RangeBounds<i64>, slope: i64, intercept: i64) {
        self.cover(0, self.domain, &forward_span(xs), (slope, intercept));
    }

    /// The best y at `x`, unless no line is there.
    #[track_caller]
    pub fn best_at(&self, x: i64) -> Option<i64> {
        let [first, last] = self.domain;
        assert!(first <= x && x <= last, "x = {} is outside {}..={}", x, first, last);
        let (mut node, mut ends) = (&self.nodes[0], self.domain);
        let mut least = i128::MAX;
        loop {
            least = node.line.map_or(least, |line| least.min(self.cost(line, x)));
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
    fn cost(&self, (slope, intercept): Line, x: i64) -> i128 {
        let y = i128::from(slope) * i128::from(x) + i128::from(intercept);
        if self.is_for_max {
            -y
        } else {
            y
        }
    }

    fn child(&mut self, node: usize, side: usize) -> usize {
        if self.nodes[node].children[side] == 0 {
            self.nodes[node].children[side] = self.nodes.len() as u32;
            self.nodes.push(Node::default());
        }
        self.nodes[node].children[side] as usize
    }

    /// Gives the line to the largest nodes within `xs`. It recurses at most 64 deep.
    fn cover(&mut self, node: usize, ends: Ends, xs: &Range<i128>, line: Line) {
        let [first, last] = ends.map(i128::from);
        if xs.start <= first && last < xs.end {
            self.sink(node, ends, line);
        } else if first.max(xs.start) < xs.end.min(last + 1) {
            for side in 0..2 {
                let child = self.child(node, side);
                self.cover(child, half(ends, side), xs, line);
            }
        }
    }

    /// The loser at a node's middle can win on one side at most, and goes on there.
    fn sink(&mut self, mut node: usize, mut ends: Ends, mut line: Line) {
        while let Some(mut held) = self.nodes[node].line {
            if self.cost(line, middle(ends)) < self.cost(held, middle(ends)) {
                std::mem::swap(&mut line, &mut held);
                self.nodes[node].line = Some(held);
            }
            // The slopes tell which side that is.
            let side = usize::from((line.0 < held.0) != self.is_for_max);
            if self.cost(line, ends[side]) >= self.cost(held, ends[side]) {
                return;
            }
            node = self.child(node, side);
            ends = half(ends, side);
        }
        self.nodes[node].line = Some(line);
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
