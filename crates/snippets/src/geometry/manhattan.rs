//! A minimum spanning tree of points, where a distance is |Δx| + |Δy|.
//!
//! Within an eighth of a turn about a point, only the nearest other point can be joined to it.
//!
//! - Known as: Manhattan MST, rectilinear spanning tree, taxicab distance.
//! - Needs: integers within ±10¹⁸, or finite reals. Points may be equal.
//! - Time: O(n log n).
//! - Proven on: yosupo-manhattanmst.
//!
//! ```
//! assert_eq!(snippets::manhattan_tree(&[(0, 0), (9, 9), (5, 1)]), [(0, 2, 6), (1, 2, 12)]);
//! ```

use super::coordinate::Coordinate;
use super::disjoint_sets::DisjointSets;
use super::lattice::on_lattice;
use super::point::{points_of, Point};
use super::word_set::WordSet;

/// Its edges, the shortest first, as two indices and their distance.
#[track_caller]
pub fn manhattan_tree<T: Coordinate>(
    points: &[impl Copy + Into<Point<T>>],
) -> Vec<(usize, usize, T)> {
    let points = points_of(points);
    let sites = on_lattice(&points.iter().map(|at| [at.x, at.y]).collect::<Vec<_>>(), 1e18);
    let mut edges = Vec::new();
    for flip in [1, -1] {
        let sites: Vec<[i64; 2]> = sites.iter().map(|&[x, y]| [flip * x, y]).collect();
        let sweep = sorted_by(&sites, |[x, y]| x + y);
        add_nearest(&sites, &sweep, 0, &mut edges);
        add_nearest(&sites, &sweep, 1, &mut edges);
    }
    edges.sort_unstable_by_key(|&(length, _, _)| length);
    let mut sets = DisjointSets::new(points.len());
    edges.retain(|&(_, a, b)| sets.join(a as usize, b as usize));
    let gap = |a: T, b: T| if a < b { b - a } else { a - b };
    let edge = |a: usize, b: usize| {
        (a.min(b), a.max(b), gap(points[a].x, points[b].x) + gap(points[a].y, points[b].y))
    };
    edges.into_iter().map(|(_, a, b)| edge(a as usize, b as usize)).collect()
}

/// Joins each site to the nearest one that lies at least as far along the axis as across it, with
/// neither way negative. The sweep goes by x + y, so that one is the first to come.
fn add_nearest(sites: &[[i64; 2]], sweep: &[usize], axis: usize, edges: &mut Vec<(i64, u32, u32)>) {
    let by_across = sorted_by(sites, |site| site[1 - axis]);
    let mut ranks = vec![0; sites.len()];
    by_across.iter().enumerate().for_each(|(rank, &index)| ranks[index] = rank);
    // The sites that have no neighbour yet. Those of a higher rank lie less far along the axis.
    let mut waiting = WordSet::new(sites.len());
    for &new in sweep {
        while let Some(rank) = waiting.last_in(..ranks[new]) {
            let old = by_across[rank];
            let [along, across] = [axis, 1 - axis].map(|axis| sites[new][axis] - sites[old][axis]);
            if along < across {
                break;
            }
            edges.push((along + across, old as u32, new as u32));
            waiting.remove(rank);
        }
        waiting.insert(ranks[new]);
    }
}

/// The indices in the order of a key, then of x + y, and then in their own.
fn sorted_by(sites: &[[i64; 2]], key: impl Fn([i64; 2]) -> i64) -> Vec<usize> {
    let mut keyed: Vec<_> = sites.iter().map(|&[x, y]| (key([x, y]), x + y)).zip(0..).collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, index)| index).collect()
}
