//! The convex hull of points in space, and the volume and surface of any polyhedron.
//!
//! A face is a triangle of three indices, which run counter-clockwise as seen from outside.
//!
//! - Known as: 3D hull, 3D convex hull, polyhedron volume, surface area.
//! - Needs: integers within ±10¹². For the hull, reals are rounded to about 10⁻¹² of their spread.
//!   Points may be equal, collinear or in one plane.
//! - Time: O(n) for each face of the hull, so O(n²) at worst. O(1) a face for the others.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{convex_hull3, surface_area, volume};
//!
//! let points = [(0, 0, 0), (6, 0, 0), (0, 6, 0), (0, 0, 6), (1, 1, 1)];
//! let faces = convex_hull3(&points);
//! assert_eq!((faces.len(), volume(&points, &faces)), (4, 36.0));
//! assert!((surface_area(&points, &faces) - (54.0 + 18.0 * 3_f64.sqrt())).abs() < 1e-12);
//! ```

use super::coordinate::{check_scale, Coordinate};
use super::lattice::on_lattice;
use super::point3::{side_of_plane, Point3, CUBIC_LIMIT};
use super::rng::Rng;
use std::collections::BTreeSet;

/// The faces of the hull. There are none if all points lie in one plane. A flat side is split into
/// triangles, whose corners may include points within that side. With reals, some may have no area.
#[track_caller]
pub fn convex_hull3<T: Coordinate>(points: &[impl Copy + Into<Point3<T>>]) -> Vec<[usize; 3]> {
    let triples: Vec<[T; 3]> = points.iter().map(|&point| point.into().axes()).collect();
    let snapped = on_lattice(&triples, CUBIC_LIMIT);
    let sites: Vec<Point3> = snapped.iter().map(|&[x, y, z]| Point3::new(x, y, z)).collect();
    let Some([a, b, c, d]) = first_tetrahedron(&sites) else { return Vec::new() };
    // Rounding lifts reals out of their plane, so the tolerance decides that.
    if side_of_plane([points[a], points[b], points[c]], points[d]) == 0 {
        return Vec::new();
    }
    let mut faces = vec![Face::new(&sites, [a, b, c]), Face::new(&sites, [c, b, a])];
    let mut order: Vec<usize> = (0..sites.len()).collect();
    Rng::new(1).shuffle(&mut order);
    for new in std::iter::once(d).chain(order) {
        let mut edges: BTreeSet<(usize, usize)> = BTreeSet::new();
        faces.retain(|face| {
            let is_seen = face.height_of(sites[new]) > 0;
            if is_seen {
                edges.extend((0..3).map(|k| (face.corners[k], face.corners[(k + 1) % 3])));
            }
            !is_seen
        });
        // The horizon is the edges with a seen face on just one side.
        let horizon = edges.iter().filter(|&&(from, to)| !edges.contains(&(to, from)));
        faces.extend(horizon.map(|&(from, to)| Face::new(&sites, [from, to, new])));
    }
    faces.into_iter().map(|face| face.corners).collect()
}

/// The volume within the faces, which need not be convex. It is negative if they all face inwards.
#[track_caller]
pub fn volume<T: Coordinate>(points: &[impl Copy + Into<Point3<T>>], faces: &[[usize; 3]]) -> f64 {
    let mut sixfold = T::Wide::default();
    for face in faces {
        let [a, b, c] = face.map(|corner| points[corner].into());
        check_scale::<T>(a.extent().max(b.extent()).max(c.extent()), CUBIC_LIMIT);
        let apex = points[faces[0][0]].into();
        sixfold = sixfold + (a - apex).wide_dot((b - a).wide_cross(c - a));
    }
    T::rounded(sixfold) / 6.0
}

/// The area of all the faces.
pub fn surface_area<T: Coordinate>(
    points: &[impl Copy + Into<Point3<T>>],
    faces: &[[usize; 3]],
) -> f64 {
    faces.iter().fold(0.0, |sum, face| {
        let [a, b, c] = face.map(|corner| points[corner].into());
        sum + (b - a).real_cross(c - a).length() / 2.0
    })
}

struct Face {
    corners: [usize; 3],
    anchor: Point3,
    normal: [i128; 3],
}

impl Face {
    fn new(sites: &[Point3], corners: [usize; 3]) -> Self {
        let [a, b, c] = corners.map(|corner| sites[corner]);
        Self { corners, anchor: a, normal: (b - a).wide_cross(c - a) }
    }

    /// How far a point lies outside its plane, times twice its area.
    fn height_of(&self, point: Point3) -> i128 {
        (point - self.anchor).wide_dot(self.normal)
    }
}

/// Four sites, each as far as it can be from the point, the line or the plane of those before.
fn first_tetrahedron(sites: &[Point3]) -> Option<[usize; 4]> {
    let second = (0..sites.len()).max_by_key(|&at| (sites[at] - sites[0]).extent() as i64)?;
    let triangles = (0..sites.len()).map(|third| Face::new(sites, [0, second, third]));
    let base = triangles.max_by_key(|face| face.normal.iter().map(|axis| axis.abs()).max())?;
    let fourth = (0..sites.len()).max_by_key(|&at| base.height_of(sites[at]).abs())?;
    (base.height_of(sites[fourth]) != 0).then_some([0, second, base.corners[2], fourth])
}
