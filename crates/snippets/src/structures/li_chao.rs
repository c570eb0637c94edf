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

use super::whole::span;
use std::convert::TryFrom;
use std::ops::{Range, RangeBounds};

/// A slope and an intercept.
type Line = (i64, i64);

#[derive(Clone, Default)]
struct Node {
    /// The best at the node's middle, of the lines that came this far.
    line: Option<Line>,
    /// Those before and after the middle. The root, 0, stands for none.
    children: [u32; 2],
}

/// A binary tree over a range of x, whose nodes are made as they are needed.
#[derive(Clone)]
pub struct LiChao {
    domain: Range<i128>,
    /// 1 for minima, and -1 for maxima.
    sign: i128,
    nodes: Vec<Node>,
}

impl LiChao {
    /// No lines yet. Queries give minima, for any x in `domain`.
    pub fn for_min(domain: impl RangeBounds<i64>) -> Self {
        Self { domain: span(domain), sign: 1, nodes: vec![Node::default()] }
    }

    /// The same for maxima.
    pub fn for_max(domain: impl RangeBounds<i64>) -> Self {
        Self { sign: -1, ..Self::for_min(domain) }
    }

    /// Adds `y = slope * x + intercept`.
    pub fn add_line(&mut self, slope: i64, intercept: i64) {
        self.add_segment(.., slope, intercept);
    }

    /// Adds that line only for the x in `xs`.
    pub fn add_segment(&mut self, xs: impl RangeBounds<i64>, slope: i64, intercept: i64) {
        self.cover(0, self.domain.clone(), &span(xs), (slope, intercept));
    }

    /// The best y at `x`, unless no line is there.
    #[track_caller]
    pub fn best_at(&self, x: i64) -> Option<i64> {
        let x = i128::from(x);
        assert!(self.domain.contains(&x), "x = {} is outside {:?}", x, self.domain);
        let (mut node, mut range) = (&self.nodes[0], self.domain.clone());
        let mut best = i128::MAX;
        loop {
            best = node.line.map_or(best, |line| best.min(self.cost(line, x)));
            let side = usize::from(x >= middle(&range));
            range = half(&range, side);
            match node.children[side] {
                0 => break,
                child => node = &self.nodes[child as usize],
            }
        }
        if best == i128::MAX {
            return None;
        }
        Some(i64::try_from(self.sign * best).expect("the best y does not fit an i64"))
    }

    /// Lower is better, and it cannot overflow.
    fn cost(&self, (slope, intercept): Line, x: i128) -> i128 {
        self.sign * (i128::from(slope) * x + i128::from(intercept))
    }

    fn child(&mut self, node: usize, side: usize) -> usize {
        if self.nodes[node].children[side] == 0 {
            self.nodes[node].children[side] = self.nodes.len() as u32;
            self.nodes.push(Node::default());
        }
        self.nodes[node].children[side] as usize
    }

    /// Gives the line to the largest nodes within `xs`. It recurses at most 64 deep.
    fn cover(&mut self, node: usize, range: Range<i128>, xs: &Range<i128>, line: Line) {
        if range.start.max(xs.start) >= range.end.min(xs.end) {
            return;
        }
        if xs.start <= range.start && range.end <= xs.end {
            return self.sink(node, range, line);
        }
        for side in 0..2 {
            let child = self.child(node, side);
            self.cover(child, half(&range, side), xs, line);
        }
    }

    /// The loser at a node's middle can win on one side at most, and goes on there.
    fn sink(&mut self, mut node: usize, mut range: Range<i128>, mut line: Line) {
        while let Some(mut held) = self.nodes[node].line {
            if self.cost(line, middle(&range)) < self.cost(held, middle(&range)) {
                std::mem::swap(&mut line, &mut held);
                self.nodes[node].line = Some(held);
            }
            let wins_at = |x: i128| self.cost(line, x) < self.cost(held, x);
            let ends = [range.start, range.end - 1];
            let Some(side) = ends.iter().position(|&end| wins_at(end)) else { return };
            node = self.child(node, side);
            range = half(&range, side);
        }
        self.nodes[node].line = Some(line);
    }
}

fn middle(range: &Range<i128>) -> i128 {
    (range.start + range.end) >> 1
}

fn half(range: &Range<i128>, side: usize) -> Range<i128> {
    if side == 0 {
        range.start..middle(range)
    } else {
        middle(range)..range.end
    }
}
