//! Lets `Output` print modular integers, fractions and points, so that neither side needs the other.
//!
//! - Known as: impls of Print.
//! - Needs: nothing.
//! - Time: that of printing their numbers.
//! - Proven on: yosupo-convolution-mod, yosupo-static-convex-hull.

use super::coordinate::Coordinate;
use super::fraction::Fraction;
use super::mint::Residue;
use super::modulus::Modulo;
use super::output::Print;
use super::point::Point;
use super::point3::Point3;

impl<M: Modulo> Print for Residue<M> {
    #[inline]
    fn print(&self, to: &mut Vec<u8>) {
        self.value().print(to);
    }

    fn is_integer(&self) -> bool {
        true
    }
}

impl<T: Coordinate + Print> Print for Point<T> {
    fn print(&self, to: &mut Vec<u8>) {
        (self.x, self.y).print(to);
    }
}

impl<T: Coordinate + Print> Print for Point3<T> {
    fn print(&self, to: &mut Vec<u8>) {
        (self.x, self.y, self.z).print(to);
    }
}

impl Print for Fraction {
    fn print(&self, to: &mut Vec<u8>) {
        format_args!("{}", self).print(to);
    }
}
