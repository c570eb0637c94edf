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
    let origin = points.first().filter(|_| !T::IS_EXACT).copied().unwrap_or([T::default(); N]);
    let offsets = |point: &[T; N]| from_fn::<T, N, _>(|axis| point[axis] - origin[axis]);
    let mut extent = f64::MIN_POSITIVE.sqrt();
    for offset in points.iter().flat_map(offsets) {
        assert!(offset.as_real().is_finite(), "a coordinate is not finite");
        extent = extent.max(offset.as_real().abs());
    }
    check_scale::<T>(extent, limit);
    // A power of two changes no digit, so reals that are small whole numbers stay exact.
    let factor = (limit / extent).log2().floor().exp2();
    points.iter().map(|point| offsets(point).map(|offset| offset.snapped(factor))).collect()
}
