//! Convex polygons against scans of all their corners, and hulls in space.

use crate::figures::*;
use crate::for_seeds;
use snippets::*;
use std::collections::BTreeSet;

/// Small points, or those of a circle, whose hull has many corners.
fn cloud(rng: &mut Rng) -> Vec<Point> {
    let rim = |_| Point::polar(9.0, rng.real(0.0..7.0));
    let round: Vec<_> = (0..40).map(rim).map(|at| Point::new(at.x as i64, at.y as i64)).collect();
    let most = rng.pick(&[2, 9]);
    if rng.percent(25) {
        round
    } else {
        points(rng, most)
    }
}

#[test]
fn a_hull_answers_as_a_scan_does() {
    for_seeds(3000, |rng| {
        let (points, zoom) = (cloud(rng), rng.pick(&[1, 3]));
        let (hull, target, (a, b)) = (Hull::new(&points), point(rng) * zoom, line(rng));
        let (corners, line) = (hull.corners(), (a * zoom, b * zoom));
        assert_eq!(hull.locate(target), locate(corners, target));
        let reach = corners.iter().map(|corner| corner.dot(target)).max();
        assert_eq!(hull.extreme(target).map(|at| corners[at].dot(target)), reach);

        let tangents = hull.tangents(target);
        assert_eq!(
            tangents.is_some(),
            !points.is_empty() && hull.locate(target) == Location::Outside
        );
        for (at, side) in tangents.into_iter().flat_map(|(first, last)| [(first, -1), (last, 1)]) {
            assert!(corners.iter().all(|&other| turn(target, corners[at], other) != -side));
            assert!(corners
                .iter()
                .all(|&other| other == corners[at] || !on_segment((target, corners[at]), other)));
        }

        let bank = |at: Point| turn(line.0, line.1, at);
        let mut shared: Vec<Exact> =
            corners.iter().filter(|&&at| bank(at) == 0).map(|&at| exact(at)).collect();
        shared.extend(
            sides_of(corners)
                .filter(|&(p, q)| bank(p) * bank(q) < 0)
                .filter_map(|side| crossing(side, line)),
        );
        shared.sort_by_key(|&(x, y)| x * (b - a).x + y * (b - a).y);
        let chord: Vec<_> =
            shared.first().into_iter().chain(shared.last()).map(|&end| rounded(end)).collect();
        SAME.finds(&hull.chord(line).map_or(vec![], |(p, q)| vec![p, q]), &chord);
        let leaving =
            |from: i32| sides_of(corners).position(|(p, q)| bank(p) == from && bank(q) != from);
        assert_eq!(hull.crossed_sides(line), leaving(1).zip(leaving(-1)));

        for frame in Frame::all(rng) {
            let real = Hull::new(&frame.of_all(&points));
            assert_eq!(
                (real.corners().len(), real.locate(frame.of(target))),
                (corners.len(), hull.locate(target))
            );
            frame.finds(
                &real.chord(frame.of_pair(line)).map_or(vec![], |(p, q)| vec![p, q]),
                &chord,
            );
            let touched = real
                .tangents(frame.of(target))
                .map_or(vec![], |(p, q)| vec![real.corners()[p], real.corners()[q]]);
            let expected =
                tangents.map_or(vec![], |(p, q)| vec![corners[p].to_real(), corners[q].to_real()]);
            frame.finds(&touched, &expected);
        }
    });
}

#[test]
fn calipers_and_sums_match_all_pairs() {
    for_seeds(1000, |rng| {
        let (points, others) = (cloud(rng), cloud(rng));
        let (hull, square) =
            (Hull::new(&points), |(a, b): (usize, usize)| (points[a] - points[b]).norm2());
        let farthest =
            (0..points.len()).flat_map(|a| (0..a).map(move |b| (a, b))).map(square).max();
        let stretched: Vec<_> = points.iter().map(|&at| at * (1 << 57)).collect();
        assert_eq!(farthest_pair(&stretched).filter(|(a, b)| a < b).map(square), farthest);
        let depth = |side: (Point, Point)| {
            points.iter().map(|&at| line_distance(side, at)).fold(0.0, f64::max)
        };
        let width = sides_of(hull.corners())
            .filter(|(a, b)| a != b)
            .map(depth)
            .reduce(f64::min)
            .unwrap_or(0.0);
        let sums: Vec<_> =
            points.iter().flat_map(|&a| others.iter().map(move |&b| a + b)).collect();
        let sum = Hull::new(&sums);
        assert_eq!(hull.minkowski_sum(&Hull::new(&others)), sum);
        for frame in Frame::all(rng) {
            let real = Hull::new(&frame.of_all(&points));
            assert_eq!(farthest_pair(&frame.of_all(&points)).map(square), farthest, "{frame:?}");
            frame.measures(real.least_width(), 1, width);
            let real_sum = real.minkowski_sum(&Hull::new(&frame.of_all(&others)));
            assert_eq!(real_sum.corners().len(), sum.corners().len());
            frame.measures(perimeter(real_sum.corners()), 1, perimeter(sum.corners()));
        }
    });
}

fn point3(rng: &mut Rng) -> Point3 {
    Point3::new(rng.signed(-2..=2), rng.signed(-2..=2), rng.signed(-1..=1))
}

#[test]
fn a_hull_in_space_is_closed_and_has_every_point_within() {
    for_seeds(500, |rng| {
        let mut points: Vec<Point3> = (0..rng.range(0..=14)).map(|_| point3(rng)).collect();
        if rng.percent(20) {
            points.iter_mut().for_each(|at| at.z = at.x);
        }
        let huge: Vec<Point3> = points.iter().map(|&at| at * 500_000_000_000).collect();
        let faces = convex_hull3(&huge);
        let triple = |a: Point3, b: Point3, c: Point3, d: Point3| (b - a).cross(c - a).dot(d - a);
        let is_solid = points.iter().any(|&b| {
            points.iter().any(|&c| points.iter().any(|&d| triple(points[0], b, c, d) != 0))
        });
        assert_eq!(!faces.is_empty(), is_solid);
        let edges: BTreeSet<_> =
            faces.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]).collect();
        assert!(
            edges.len() == 3 * faces.len() && edges.iter().all(|&(a, b)| edges.contains(&(b, a)))
        );
        let mut sixfold = 0;
        for &[a, b, c] in &faces {
            assert!(
                points.iter().map(|&d| triple(points[a], points[b], points[c], d)).max() == Some(0)
            );
            assert!(points.iter().any(|&d| triple(points[a], points[b], points[c], d) < 0));
            sixfold += triple(Point3::default(), points[a], points[b], points[c]);
        }
        assert_eq!(volume(&points, &faces), sixfold as f64 / 6.0);
        assert!((volume(&huge, &faces) / 1.25e35 - sixfold as f64 / 6.0).abs() < 1e-12);
        for zoom in [1e-3, 1e9] {
            let reals: Vec<_> = points.iter().map(|at| at.rotated((1, 2, 3), 1.0) * zoom).collect();
            let real_faces = convex_hull3(&reals);
            assert!(
                (volume(&reals, &real_faces) / zoom.powi(3) - sixfold as f64 / 6.0).abs() < 1e-9
            );
            assert!(
                (surface_area(&reals, &real_faces) / zoom.powi(2) - surface_area(&points, &faces))
                    .abs()
                    < 1e-9,
                "{is_solid}"
            );
            if let ([a, b, c, d, ..], [p, q, r, s, ..]) = (&points[..], &reals[..]) {
                let side = triple(*a, *b, *c, *d).signum() as i32;
                assert_eq!(
                    [side_of_plane([*a, *b, *c], *d), side_of_plane([*p, *q, *r], *s)],
                    [side; 2]
                );
            }
        }
    });
    let quarter = Point3::new(1, 0, 5).rotated((0, 0, 2), std::f64::consts::FRAC_PI_2);
    assert_eq!(format!("{quarter:?}"), "Point3 { x: 0.0, y: 1.0, z: 5.0 }");
}

#[test]
fn distances_on_a_sphere_hold_for_near_and_opposite_places() {
    for_seeds(300, |rng| {
        let mut place = || (rng.real(-1.5..1.5), rng.real(-3.0..3.0));
        let (a, b): ((f64, f64), (f64, f64)) = (place(), place());
        let cosine = a.0.sin() * b.0.sin() + a.0.cos() * b.0.cos() * (a.1 - b.1).cos();
        assert!((sphere_distance(2.0, a, b) - 2.0 * cosine.acos()).abs() < 1e-9);
        assert!((sphere_distance(1.0, a, (a.0 + 1e-9, a.1)) - 1e-9).abs() < 2e-15);
        let pi = std::f64::consts::PI;
        assert!((sphere_distance(1.0, a, (1e-9 - a.0, a.1 + pi)) - (pi - 1e-9)).abs() < 2e-15);
    });
}

#[test]
fn a_fine_arc_loses_no_more_than_the_tolerance() {
    let ring = |centre: Point<f64>| {
        (0..3000).map(move |k| centre + Point::polar(0.05, f64::from(k) / 477.0))
    };
    let far = Point::new(1e9, 0.0);
    for points in [Vec::from_iter(ring(far)), Vec::from_iter(ring(Point::default()).chain([far]))] {
        let hull = Hull::new(&points);
        assert!(sides_of(hull.corners())
            .all(|(a, b)| points.iter().all(|&at| (b - a).cross(at - a) > -2e-4 * a.distance(b))));
    }
}
