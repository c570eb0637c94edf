//! Puts real points on a fine lattice, for the algorithms that only exact tests keep from failing.
//!
//! - Known as: snapping.
//! - Needs: integers within the limit, or finite reals.
//! - Time: O(n).
//! - Proven on: yosupo-euclidean-mst.

use super::coordinate::{check_scale, Coordinate};
use std::array::from_fn;

/// Integers as they are. Reals are moved, scaled to nearly fill the limit, and rounded.
#[track_caller]
pub fn on_lattice<T: Coordinate, const N: usize>(points: &[[T; N]], limit: f64) -> Vec<[i64; N]> {
    let (mut centre, mut extent) = ([0.0; N], f64::MIN_POSITIVE.sqrt());
    for axis in 0..N {
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        for value in points.iter().map(|point| point[axis].as_real()) {
            assert!(value.is_finite(), "a coordinate is not finite");
            check_scale::<T>(value.abs(), limit);
            (low, high) = (low.min(value), high.max(value));
        }
        (centre[axis], extent) = ((low + high) / 2.0, extent.max((high - low) / 2.0));
    }
    // A power of two changes no digit, so reals that are whole numbers within the limit stay exact.
    let factor = (limit / extent).log2().floor().exp2();
    points.iter().map(|point| from_fn(|axis| point[axis].snapped(centre[axis], factor))).collect()
}
