//! The Delaunay triangulation of points, and their minimum spanning tree, which is a part of it.
//!
//! No point lies within a triangle's circle. The centres of those are the Voronoi diagram's corners.
//!
//! - Known as: Voronoi diagram, Euclidean MST, triangulate.
//! - Needs: integers within ±10⁹, or it panics. Reals are rounded to about 10⁻⁹ of their spread.
//!   Points may be equal, collinear or on one circle.
//! - Time: an expected O(n log n).
//! - Proven on: yosupo-euclidean-mst.
//!
//! ```
//! let points = [(0, 0), (3, 0), (0, 4), (9, 12)];
//! assert_eq!(snippets::delaunay(&points).len(), 2);
//! assert_eq!(snippets::euclidean_tree(&points)[..2], [(0, 1, 3.0), (0, 2, 4.0)]);
//! ```

use super::coordinate::{Coordinate, QUARTIC_LIMIT};
use super::disjoint_sets::DisjointSets;
use super::lattice::on_lattice;
use super::mesh::Mesh;
use super::point::{points_of, turn, Point};
use super::rng::Rng;

/// A point on the lattice, with its index.
type Site = (Point, usize);

/// The triangles, as the indices of their corners, counter-clockwise. Of equal points it takes one.
/// There are none if all points are collinear.
#[track_caller]
pub fn delaunay<T: Coordinate>(points: &[impl Copy + Into<Point<T>>]) -> Vec<[usize; 3]> {
    let mut triangles = triangles_of(sorted_sites(&points_of(points)));
    // Rounding bends a side of the hull that has several reals on it, which leaves flat triangles.
    triangles.retain(|&[a, b, c]| turn(points[a], points[b], points[c]) > 0);
    triangles
}

/// The edges of a minimum spanning tree, the shortest first, as two indices and their distance.
#[track_caller]
pub fn euclidean_tree<T: Coordinate>(
    points: &[impl Copy + Into<Point<T>>],
) -> Vec<(usize, usize, f64)> {
    let points = points_of(points);
    let sites = sorted_sites(&points);
    let triangles = triangles_of(sites.clone());
    // Equal points, and points that are all collinear, are joined in their sorted order.
    let in_order = sites.windows(2).filter(|pair| pair[0].0 == pair[1].0 || triangles.is_empty());
    let mut pairs: Vec<(usize, usize)> = in_order.map(|pair| (pair[0].1, pair[1].1)).collect();
    pairs.extend(triangles.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]));
    pairs.sort_by_cached_key(|&(a, b)| T::rounded((points[a] - points[b]).wide_norm2()).to_bits());
    let mut sets = DisjointSets::new(points.len());
    pairs.retain(|&(a, b)| sets.join(a, b));
    pairs.into_iter().map(|(a, b)| (a.min(b), a.max(b), points[a].distance(points[b]))).collect()
}

#[track_caller]
fn sorted_sites<T: Coordinate>(points: &[Point<T>]) -> Vec<Site> {
    let pairs: Vec<[T; 2]> = points.iter().map(|point| [point.x, point.y]).collect();
    let snapped = on_lattice(&pairs, QUARTIC_LIMIT).into_iter().map(|[x, y]| Point::new(x, y));
    let mut sites: Vec<Site> = snapped.zip(0..).collect();
    sites.sort_unstable_by_key(|&(point, _)| point);
    sites
}

fn triangles_of(mut sites: Vec<Site>) -> Vec<[usize; 3]> {
    sites.dedup_by_key(|&mut (point, _)| point);
    // Rounds of random sites keep the holes small, and a curve through each keeps the walks short.
    Rng::new(1).shuffle(&mut sites);
    let mut end = sites.len();
    while end > 1 {
        order_along_curve(&mut sites[end / 8..end], true, false);
        end /= 8;
    }
    let bend = |sites: &[Site], at: usize| turn(sites[0].0, sites[1].0, sites[at].0);
    let Some(third) = (2..sites.len()).find(|&at| bend(&sites, at) != 0) else { return Vec::new() };
    sites.swap(2, third);
    if bend(&sites, 2) < 0 {
        sites.swap(0, 1);
    }
    let (points, indices): (Vec<Point>, Vec<usize>) = sites.into_iter().unzip();
    let mesh = Mesh::new(&points);
    mesh.triangles().map(|corners| corners.map(|corner| indices[corner])).collect()
}

/// Halves the sites by x and by y in turn, so that most of them follow a near one.
fn order_along_curve(sites: &mut [Site], splits_x: bool, is_reversed: bool) {
    if sites.len() > 4 {
        let key = |&(Point { x, y }, _): &Site| if splits_x { (x, y) } else { (y, x) };
        let middle = sites.len() / 2;
        sites.select_nth_unstable_by_key(middle, key);
        order_along_curve(&mut sites[..middle], !splits_x, false);
        order_along_curve(&mut sites[middle..], !splits_x, true);
    }
    if is_reversed {
        sites.reverse();
    }
}
