//! The two points that lie farthest apart, and the least width of their hull.
//!
//! - Known as: hull diameter, rotating calipers, furthest pair, farthest pair, antipodal points.
//! - Needs: what `point` does.
//! - Time: O(n log n) for the hull, and then O(n).
//! - Proven on: yosupo-furthest-pair.
//!
//! ```
//! let points = [(1, 1), (0, 0), (5, 0), (5, 2), (0, 1)];
//! assert_eq!(snippets::farthest_pair(&points), Some((1, 3)));
//! assert_eq!(snippets::Hull::new(&[(0, 0), (4, 0), (0, 3)]).least_width(), 2.4);
//! ```

use super::convex::Hull;
use super::coordinate::{order_of, Coordinate};
use super::point::Point;

/// The indices of two of the points, the lesser first, if there are two.
pub fn farthest_pair<T: Coordinate>(
    points: &[impl Copy + Into<Point<T>>],
) -> Option<(usize, usize)> {
    let (a, b) = Hull::new(points).diameter()?;
    let is_at = |index: usize, end: Point<T>| points[index].into() == end;
    let one = (0..points.len()).find(|&index| is_at(index, a))?;
    let mut others = (0..points.len()).filter(|&index| index != one);
    // If all points are equal, any second one will do.
    let other = others.clone().find(|&index| is_at(index, b)).or(others.next())?;
    Some((one.min(other), one.max(other)))
}

impl<T: Coordinate> Hull<T> {
    /// Two corners that lie farthest apart, unless it has none.
    pub fn diameter(&self) -> Option<(Point<T>, Point<T>)> {
        let pairs = self.opposite_corners().into_iter().enumerate();
        let ends = pairs.flat_map(|(side, opposite)| [(side, opposite), (side + 1, opposite)]);
        let ends = ends.map(|(a, b)| (self.corner(a), self.corner(b)));
        ends.max_by(|&(a, b), &(c, d)| order_of((b - a).wide_norm2(), (d - c).wide_norm2()))
    }

    /// The width of the narrowest strip that holds it.
    pub fn least_width(&self) -> f64 {
        if self.corners().len() < 3 {
            return 0.0;
        }
        let width = |(side, opposite): (usize, usize)| {
            let way = self.side_vector(side);
            T::rounded(way.wide_cross(self.corner(opposite) - self.corner(side))) / way.length()
        };
        self.opposite_corners().into_iter().enumerate().map(width).fold(f64::INFINITY, f64::min)
    }

    /// For each side, the index of a corner that lies farthest from its line.
    pub fn opposite_corners(&self) -> Vec<usize> {
        let count = self.corners().len();
        let mut opposite = 1;
        let advance = |side: usize| {
            let way = self.side_vector(side);
            opposite = opposite.max(side + 1);
            while way.wide_cross(self.side_vector(opposite)) > T::Wide::default() {
                opposite += 1;
            }
            opposite % count
        };
        (0..count).map(advance).collect()
    }
}
