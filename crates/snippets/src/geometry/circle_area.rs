//! The area of a disc, and what it shares with another disc or with a polygon.
//!
//! - Known as: circle polygon intersection, lens, overlap of circles.
//! - Needs: what `circle` does, and a polygon whose sides do not cross, in either direction.
//! - Time: O(1), and O(n) for a polygon. There the error is about 10⁻¹⁵ of the radius times the
//!   perimeter.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::Circle;
//!
//! let disc = Circle::new((0, 0), 2);
//! assert!((disc.area_within(&[(0, 0), (9, 0), (0, 9)]) - disc.area() / 4.0).abs() < 1e-12);
//! assert_eq!(disc.shared_area(Circle::new((1, 0), 1)), std::f64::consts::PI);
//! ```

use super::circle::Circle;
use super::coordinate::{cleaned, Coordinate};
use super::point::Point;
use super::polygon::sides_of;
use std::f64::consts::PI;

impl<T: Coordinate> Circle<T> {
    /// The area of the disc.
    pub fn area(self) -> f64 {
        PI * self.radius.as_real().powi(2)
    }

    /// The area that lies in both discs.
    #[track_caller]
    pub fn shared_area(self, other: Self) -> f64 {
        let (outer, inner) = self.gaps(other);
        if outer >= 0.0 {
            return 0.0;
        }
        if inner <= 0.0 {
            return self.area().min(other.area());
        }
        let cap = |own: Self, other: Self| {
            let angle = 2.0 * (-outer * inner).sqrt().atan2(own.chord_offset(other));
            own.radius.as_real().powi(2) * less_its_sine(angle) / 2.0
        };
        cap(self, other) + cap(other, self)
    }

    /// The area that lies in both the disc and a polygon.
    #[track_caller]
    pub fn area_within(self, corners: &[impl Copy + Into<Point<T>>]) -> f64 {
        let (mut doubled, mut terms) = (0.0, 0.0);
        for (a, b) in sides_of(corners).filter(|(a, b)| a != b) {
            // Seen from the centre, a side is a sector, a triangle while it is inside, and a sector.
            let mut shares = self.shares_of_crossings(a, b - a).map(|share| share.clamp(0.0, 1.0));
            let entry = shares.next().unwrap_or(0.0);
            let exit = shares.next().unwrap_or(entry);
            let triangle = T::rounded((a - self.centre).wide_cross(b - a));
            let at = |share: f64| (a - self.centre).to_real() + (b - a).to_real() * share;
            let sector = |from: f64, to: f64| {
                self.radius.as_real().powi(2) * (triangle * (to - from)).atan2(at(from).dot(at(to)))
            };
            let term = sector(0.0, entry) + triangle * (exit - entry) + sector(exit, 1.0);
            doubled += term;
            terms += term.abs();
        }
        cleaned(doubled, terms).abs() / 2.0
    }
}

/// x - sin x. For a small x, the subtraction would leave few digits, so it takes the series.
fn less_its_sine(x: f64) -> f64 {
    if x < 0.01 {
        x.powi(3) / 6.0 * (1.0 - x * x / 20.0 + x.powi(4) / 840.0)
    } else {
        x - x.sin()
    }
}
