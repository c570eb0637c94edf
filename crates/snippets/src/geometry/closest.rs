//! The two points that lie closest together.
//!
//! - Known as: closest pair of points, nearest pair.
//! - Needs: what `point` does. Points may be equal.
//! - Time: O(n log² n) at worst, and usually that of one sort.
//! - Proven on: yosupo-closest-pair.
//!
//! ```
//! assert_eq!(snippets::closest_pair(&[(0, 0), (9, 9), (5, 0), (8, 7)]), Some((1, 3)));
//! ```

use super::coordinate::{order_of, Coordinate};
use super::point::Point;

/// A point with its index.
type Site<T> = (Point<T>, usize);

/// The indices of two of the points, the lesser first, if there are two.
pub fn closest_pair<T: Coordinate>(
    points: &[impl Copy + Into<Point<T>>],
) -> Option<(usize, usize)> {
    let mut sites: Vec<Site<T>> = points.iter().map(|&point| point.into()).zip(0..).collect();
    let first_gap = sites.get(1)?.0 - sites[0].0;
    let mut best = Closest { square: first_gap.wide_norm2(), pair: (0, 1), strip: Vec::new() };
    sites.sort_unstable_by(|a, b| order_of(a.0.x, b.0.x));
    best.search(&sites);
    Some(best.pair)
}

/// The best pair so far, and the square of its distance.
struct Closest<T: Coordinate> {
    square: T::Wide,
    pair: (usize, usize),
    /// The sites near the line between two halves. Its memory is used again.
    strip: Vec<Site<T>>,
}

impl<T: Coordinate> Closest<T> {
    /// The sites are sorted by x.
    fn search(&mut self, sites: &[Site<T>]) {
        if sites.len() < 2 {
            return;
        }
        let (left, right) = sites.split_at(sites.len() / 2);
        self.search(left);
        self.search(right);
        let (last_left, first_right) = (left[left.len() - 1].0.x, right[0].0.x);
        let bound = self.square;
        let is_short = |gap: T| gap.widened() * gap.widened() < bound;
        self.strip.clear();
        self.strip.extend(left.iter().rev().take_while(|site| is_short(first_right - site.0.x)));
        self.strip.extend(right.iter().take_while(|site| is_short(site.0.x - last_left)));
        self.strip.sort_unstable_by(|a, b| order_of(a.0.y, b.0.y));
        // No two of one half are closer than the bound, so each site has only a few to try.
        for (at, &(a, one)) in self.strip.iter().enumerate() {
            for &(b, other) in self.strip[at + 1..].iter().take_while(|b| is_short(b.0.y - a.y)) {
                if (b - a).wide_norm2() < self.square {
                    self.square = (b - a).wide_norm2();
                    self.pair = (one.min(other), one.max(other));
                }
            }
        }
    }
}
