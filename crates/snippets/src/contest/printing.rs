//! Lets `Output` print modular integers and points, so that neither side needs the other.
//!
//! - Known as: impls of Print.
//! - Needs: nothing.
//! - Time: that of printing their numbers.
//! - Proven on: yosupo-convolution-mod, yosupo-static-convex-hull.

use super::mint::Residue;
use super::modulus::Modulo;
use super::output::Print;
use super::point::Point;

impl<M: Modulo> Print for Residue<M> {
    #[inline]
    fn print(&self, to: &mut Vec<u8>) {
        self.value().print(to);
    }

    fn is_integer(&self) -> bool {
        true
    }
}

impl Print for Point {
    fn print(&self, to: &mut Vec<u8>) {
        (self.x, self.y).print(to);
    }
}
