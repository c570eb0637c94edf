//! Places on a sphere, and the distance between them along its surface.
//!
//! - Known as: great circle, haversine, spherical distance, latitude and longitude.
//! - Needs: angles in radians, as `to_radians` gives them. Latitude 0 is the equator.
//! - Time: O(1). The error is about 10⁻¹⁵ of the radius, for near and for opposite places too.
//! - Proven on: the random tests.
//!
//! ```
//! let (pole, equator) = ((90_f64.to_radians(), 0.0), (0.0, 1.0));
//! assert!((snippets::sphere_distance(2.0, pole, equator) - std::f64::consts::PI).abs() < 1e-12);
//! ```

use super::point3::Point3;

/// The shortest way over a sphere between two places, each a latitude and a longitude.
#[track_caller]
pub fn sphere_distance(radius: f64, from: (f64, f64), to: (f64, f64)) -> f64 {
    radius * Point3::on_sphere(from.0, from.1).angle_to(Point3::on_sphere(to.0, to.1))
}

impl Point3<f64> {
    /// The place on the sphere of radius 1. The z axis points north, and the x axis to longitude 0.
    #[track_caller]
    pub fn on_sphere(latitude: f64, longitude: f64) -> Self {
        let (height, width) = latitude.sin_cos();
        Self::new(width * longitude.cos(), width * longitude.sin(), height).cleaned()
    }
}
