//! Geometry on a small lattice, where points are often equal or collinear. Each check runs again
//! on the same figure, stretched to the largest coordinates.

use crate::for_seeds;
use snippets::{by_angle, convex_hull, doubled_area, line_crossing, locate, on_segment};
use snippets::{gcd, segments_meet, turn, Location, Point, Rng};
use std::collections::BTreeSet;

const STRETCH: i64 = (1 << 61) / 3;

fn point(rng: &mut Rng) -> Point {
    Point::new(rng.signed(-3..=3), rng.signed(-3..=3))
}

/// The points that cut a segment into so many equal parts, times that number.
fn samples((a, b): (Point, Point), parts: i64) -> impl Iterator<Item = Point> {
    (0..=parts).map(move |step| a * parts + (b - a) * step)
}

#[test]
fn products_are_exact_and_angles_match_atan2() {
    let angle = |it: Point| match it == Point::default() {
        true => -1.0,
        false => (it.y as f64).atan2(it.x as f64).rem_euclid(std::f64::consts::TAU),
    };
    for_seeds(1000, |rng| {
        let (a, b) = (point(rng), point(rng));
        assert_eq!((a.cross(b), a.dot(-b)), (a.x * b.y - a.y * b.x, -a.x * b.x - a.y * b.y));
        assert!((a.length().powi(2) - a.norm2() as f64).abs() < 1e-9);
        let expected = ((angle(a) * 1e6) as i64).cmp(&((angle(b) * 1e6) as i64));
        assert_eq!([by_angle(&a, &b), by_angle(&(a * STRETCH), &(b * STRETCH))], [expected; 2]);
    });
    let far = 1 << 61;
    assert_eq!(turn((-far, -far), (far, far - 1), (far - 1, far - 2)), -1);
}

#[test]
fn segments_meet_where_their_samples_do() {
    for_seeds(600, |rng| {
        let [a, b, c, d] = [(); 4].map(|_| point(rng));
        // A crossing lies a whole number of such parts along each.
        let parts = 60 * (b - a).cross(d - c).abs().max(1);
        let first = BTreeSet::from_iter(samples((a, b), parts));
        let shared = samples((c, d), parts).find(|sample| first.contains(sample));
        for scale in [1, STRETCH] {
            let [a, b, c, d] = [a, b, c, d].map(|point| point * scale);
            assert_eq!(segments_meet((a, b), (c, d)), shared.is_some());
        }
        assert_eq!(on_segment((a, b), c), first.contains(&(c * parts)));
        let crossing = line_crossing((a, b), (c, d));
        assert_eq!(crossing.is_none(), (b - a).cross(d - c) == 0);
        if let Some(((x, y), shared)) = crossing.zip(shared) {
            let scale = parts as f64;
            assert!((x * scale - shared.x as f64).hypot(y * scale - shared.y as f64) < 1e-6);
        }
    });
    let far = 1_000_000_000_000;
    assert_eq!(line_crossing(((-far, 0), (far, 0)), ((0, -1), (1, 2))), Some((1.0 / 3.0, 0.0)));
}

#[test]
fn a_hull_is_strictly_convex_and_holds_every_point() {
    for_seeds(500, |rng| {
        let flatten = rng.pick(&[0, 1, 1, 1]);
        let points =
            Vec::from_iter((0..rng.below(12)).map(|_| point(rng)).map(|it| (it.x * flatten, it.y)));
        let hull = convex_hull(&points);
        let corner = |at: usize| hull[at % hull.len()];
        assert_eq!(hull.first().copied(), points.iter().min().map(|&least| least.into()));
        assert_eq!(BTreeSet::from_iter(&hull).len(), hull.len());
        for at in 0..hull.len() {
            assert!(points.contains(&(corner(at).x, corner(at).y)));
            assert!(hull.len() < 3 || turn(corner(at), corner(at + 1), corner(at + 2)) > 0);
            assert!(points.iter().all(|&point| turn(corner(at), corner(at + 1), point) >= 0));
        }
        assert!(points.iter().all(|&point| locate(&hull, point) != Location::Outside));
        let stretched = Vec::from_iter(points.iter().map(|&point| Point::from(point) * STRETCH));
        assert!(convex_hull(&stretched).into_iter().eq(hull.iter().map(|&it| it * STRETCH)));
    });
}

#[test]
fn polygons_obey_picks_theorem() {
    for_seeds(300, |rng| {
        // Corners in the order of their angles make a polygon that is simple, but seldom convex.
        let mut corners = Vec::from_iter((0..6).map(|_| point(rng)).filter(|it| it.norm2() > 0));
        corners.extend([(1, 0), (0, 1), (-1, -1)].map(Point::from));
        corners.sort_by(by_angle);
        corners.dedup_by(|a, b| by_angle(a, b).is_eq());
        let lattice =
            Vec::from_iter((-4..=4).flat_map(|x| (-4..=4).map(move |y| Point::new(x, y))));
        let count =
            |wanted| lattice.iter().filter(|&&it| locate(&corners, it) == wanted).count() as i64;
        let sides = corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&a, &b)| b - a);
        let border: i64 = sides.map(|side| gcd(side.x, side.y)).sum();
        assert_eq!(count(Location::OnBorder), border);
        assert_eq!(doubled_area(&corners), 2 * count(Location::Inside) + border - 2);

        let clockwise = Vec::from_iter(corners.iter().rev().copied());
        assert_eq!(doubled_area(&clockwise), -doubled_area(&corners));
        let (stretched, probe) =
            (Vec::from_iter(clockwise.iter().map(|&it| it * STRETCH)), point(rng));
        assert_eq!(locate(&stretched, probe * STRETCH), locate(&corners, probe));
    });
}
