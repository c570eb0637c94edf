//! Near points, spanning trees and triangulations against all pairs.

use crate::figures::*;
use crate::{for_seeds, on_a_small_stack};
use snippets::*;
use std::collections::BTreeSet;

fn cloud(rng: &mut Rng) -> Vec<Point> {
    let spread: Vec<_> = (0..rng.range(0..=50))
        .map(|_| Point::new(rng.signed(-99..=99), rng.signed(-99..=99)))
        .collect();
    let most = rng.pick(&[3, 30]);
    if rng.percent(40) {
        spread
    } else {
        points(rng, most)
    }
}

fn pairs(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n).flat_map(|b| (0..b).map(move |a| (a, b)))
}

/// The sorted lengths of the edges that Kruskal's algorithm takes from these.
fn tree_lengths(
    n: usize,
    edges: impl Iterator<Item = (usize, usize)>,
    length: impl Fn((usize, usize)) -> i64,
) -> Vec<i64> {
    let mut edges: Vec<_> = edges.collect();
    edges.sort_by_key(|&edge| length(edge));
    let mut sets = DisjointSets::new(n);
    edges.into_iter().filter(|&(a, b)| sets.join(a, b)).map(length).collect()
}

#[test]
fn closest_pairs_and_trees_match_all_pairs() {
    for_seeds(600, |rng| {
        let points = cloud(rng);
        let (n, square) = (points.len(), |(a, b): (usize, usize)| (points[a] - points[b]).norm2());
        let blocks = |(a, b): (usize, usize)| {
            (points[a].x - points[b].x).abs() + (points[a].y - points[b].y).abs()
        };
        let stretched = |by: i64| Vec::from_iter(points.iter().map(|&at| at * by));
        let (closest, euclidean) = (pairs(n).map(square).min(), tree_lengths(n, pairs(n), square));
        assert_eq!(closest_pair(&stretched(1 << 54)).filter(|(a, b)| a < b).map(square), closest);
        let manhattan = manhattan_tree(&stretched(10_i64.pow(16)));
        assert_eq!(
            Vec::from_iter(manhattan.iter().map(|edge| edge.2 / 10_i64.pow(16))),
            tree_lengths(n, pairs(n), blocks)
        );
        assert_eq!(
            tree_lengths(n, manhattan.iter().map(|edge| (edge.0, edge.1)), blocks),
            tree_lengths(n, pairs(n), blocks)
        );
        let tenths: Vec<_> = points.iter().map(|at| at.to_real() / 10.0).collect();
        assert_eq!(
            tree_lengths(n, manhattan_tree(&tenths).iter().map(|edge| (edge.0, edge.1)), blocks),
            tree_lengths(n, pairs(n), blocks)
        );
        let lengths = |tree: Vec<(usize, usize, f64)>| {
            tree_lengths(n, tree.iter().map(|edge| (edge.0, edge.1)), square)
        };
        assert_eq!(lengths(euclidean_tree(&stretched(10_000_000))), euclidean);
        for frame in Frame::all(rng) {
            assert_eq!(closest_pair(&frame.of_all(&points)).map(square), closest);
            assert_eq!(lengths(euclidean_tree(&frame.of_all(&points))), euclidean);
        }
    });
}

#[test]
fn delaunay_triangles_fill_the_hull_and_their_circles_are_empty() {
    for_seeds(600, |rng| {
        let points = cloud(rng);
        let stretch =
            1_000_000_000 / points.iter().fold(1, |most, at| at.x.abs().max(at.y.abs()).max(most));
        let triangles = delaunay(&Vec::from_iter(points.iter().map(|&at| at * stretch)));
        let areas = triangles.iter().map(|corners| doubled_area(&corners.map(|at| points[at])));
        assert!(areas.clone().all(|area| area > 0));
        assert_eq!(areas.sum::<i64>(), doubled_area(&convex_hull(&points)));
        let edges: BTreeSet<_> =
            triangles.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]).collect();
        assert_eq!(edges.len(), 3 * triangles.len());
        for &[a, b, c] in &triangles {
            let circle = Circumcircle::new(points[a], points[b], points[c]).unwrap();
            assert!(points.iter().all(|&at| circle.locate(at) != Location::Inside));
        }
        for frame in Frame::all(rng) {
            let triangles = delaunay(&frame.of_all(&points));
            let areas = triangles.iter().map(|corners| doubled_area(&corners.map(|at| points[at])));
            assert!(areas.clone().all(|area| area > 0), "{frame:?}");
            assert_eq!(areas.sum::<i64>(), doubled_area(&convex_hull(&points)));
        }
    });
}

#[test]
fn a_kd_tree_finds_what_a_scan_does() {
    for_seeds(600, |rng| {
        let (points, zoom) = (cloud(rng), rng.pick(&[1, 30]));
        let (tree, k, radius) = (KdTree::new(&points), rng.range(0..=5), rng.signed(0..=5) * zoom);
        let (low, high) = (point(rng) * zoom, point(rng) * zoom);
        let square = |at: usize| (points[at] - low).norm2();
        let mut squares: Vec<i64> = (0..points.len()).map(square).collect();
        squares.sort();
        assert_eq!(
            Vec::from_iter(tree.k_nearest(low, k).into_iter().map(square)),
            squares[..k.min(points.len())]
        );
        assert_eq!(tree.nearest(low).map(square), squares.first().copied());
        let is_boxed = |&at: &usize| {
            (low.x..=high.x).contains(&points[at].x) && (low.y..=high.y).contains(&points[at].y)
        };
        let boxed: Vec<usize> = (0..points.len()).filter(is_boxed).collect();
        assert_eq!(
            (tree.count_in_rectangle(low, high), tree.in_rectangle(low, high)),
            (boxed.len(), boxed)
        );
        let near: Vec<usize> =
            (0..points.len()).filter(|&at| square(at) <= radius * radius).collect();
        assert_eq!(tree.in_disc(low, radius), near);
        for frame in Frame::all(rng) {
            assert_eq!(
                KdTree::new(&frame.of_all(&points))
                    .in_disc(frame.of(low), radius as f64 * frame.zoom),
                near,
                "{frame:?}"
            );
        }
    });
}

#[test]
fn many_points_on_a_line_a_parabola_or_one_spot_need_little_stack() {
    on_a_small_stack(|| {
        let shapes: [fn(i64) -> (i64, i64); 3] = [|k| (0, k), |k| (k, k * k), |_| (7, 7)];
        for (shape, triangles) in shapes.into_iter().zip([0, 19_998, 0]) {
            let points: Vec<_> = (0..20_000).map(shape).collect();
            assert_eq!(
                (delaunay(&points).len(), manhattan_tree(&points).len()),
                (triangles, 19_999)
            );
            assert_eq!(
                (closest_pair(&points), KdTree::new(&points).k_nearest((0, 0), 3).len()),
                (Some((0, 1)), 3)
            );
        }
    });
}

#[test]
fn reals_that_are_whole_numbers_stay_apart() {
    let points =
        [(-1e9, 0.0), (1e9 - 1.0, 0.0), (0.0, 1e9), (1.0, 1.0), (2.0, 1.0), (1.0, 2.0), (2.0, 2.0)];
    assert_eq!(Vec::from_iter(euclidean_tree(&points)[..3].iter().map(|edge| edge.2)), [1.0; 3]);
    assert_eq!(BTreeSet::from_iter(delaunay(&points).concat()).len(), 7);
}
