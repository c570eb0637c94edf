//! The Minkowski sum of two convex polygons: all sums of a point of each.
//!
//! Two polygons meet if the sum of one and the negated other holds the origin.
//!
//! - Known as: Minkowski addition, sum of convex polygons.
//! - Needs: sums that `point` takes.
//! - Time: O(n log n).
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{doubled_area, Hull};
//!
//! let sum = Hull::new(&[(0, 0), (2, 0)]).minkowski_sum(&Hull::new(&[(0, 0), (0, 3)]));
//! assert_eq!(doubled_area(sum.corners()), 12);
//! ```

use super::convex::{by_side_angle, Hull};
use super::coordinate::Coordinate;
use super::point::Point;

impl<T: Coordinate> Hull<T> {
    /// It is empty if either is.
    pub fn minkowski_sum(&self, other: &Self) -> Self {
        let (own_count, other_count) = (self.corners().len(), other.corners().len());
        let (mut own, mut others) = (0, 0);
        let mut sums: Vec<Point<T>> = Vec::new();
        // The sides of the sum are those of both, merged by their angle.
        while own_count.min(other_count) > 0 && own + others < own_count + other_count {
            sums.push(self.corner(own) + other.corner(others));
            let is_own_first =
                by_side_angle(self.side_vector(own), other.side_vector(others)).is_le();
            if others == other_count || own < own_count && is_own_first {
                own += 1;
            } else {
                others += 1;
            }
        }
        Self::new(&sums)
    }
}
