//! Circles that often touch or share a centre, as integers and as reals at several scales.

use crate::figures::*;
use crate::for_seeds;
use snippets::*;
use std::cmp::Ordering;

fn circle(rng: &mut Rng) -> Circle {
    Circle::new(point(rng), rng.signed(0..=5))
}

fn stretched(circle: Circle) -> Circle {
    Circle::new(circle.centre * STRETCH, circle.radius * STRETCH)
}

fn carried(frame: Frame, circle: Circle) -> Circle<f64> {
    Circle::new(frame.of(circle.centre), circle.radius as f64 * frame.zoom)
}

fn location(square: Fraction, radius_squared: Fraction) -> Location {
    match square.cmp(&radius_squared) {
        Ordering::Less => Location::Inside,
        Ordering::Equal => Location::OnBorder,
        Ordering::Greater => Location::Outside,
    }
}

fn count(room: i64) -> usize {
    (room.signum() + 1) as usize
}

fn flat(pairs: Vec<(Point<f64>, Point<f64>)>) -> Vec<Point<f64>> {
    pairs.into_iter().flat_map(|(a, b)| [a, b]).collect()
}

#[test]
fn two_circles_have_the_crossings_and_tangents_that_their_distance_says() {
    for_seeds(3000, |rng| {
        let (a, b) = (circle(rng), circle(rng));
        let square = (a.centre - b.centre).norm2();
        let (outer, inner) =
            (square - (a.radius + b.radius).pow(2), square - (a.radius - b.radius).pow(2));
        let contact = match (outer.signum(), inner.signum()) {
            _ if a == b => Contact::Same,
            (1, _) => Contact::Apart,
            (0, _) => Contact::TouchOutside,
            (_, 1) => Contact::Cross,
            (_, 0) => Contact::TouchInside,
            _ => Contact::Nested,
        };
        let (crossings, outers, inners) =
            (a.crossings(b), a.outer_tangents(b), a.inner_tangents(b));
        let counts = [count((-outer).min(inner)), count(inner), count(outer)];
        assert_eq!(
            [crossings.len(), outers.len(), inners.len()],
            counts.map(|n| n * usize::from(square > 0))
        );
        let is_on =
            |circle: Circle, at: Point<f64>| circle.to_real().locate(at) == Location::OnBorder;
        assert!(crossings.iter().all(|&at| is_on(a, at) && is_on(b, at)));
        for (tangents, side) in [(&outers, 1.0), (&inners, -1.0)] {
            for &(p, q) in tangents {
                let (to_p, to_q) = (p - a.centre.to_real(), q - b.centre.to_real());
                assert!(
                    is_on(a, p)
                        && is_on(b, q)
                        && to_p.dot(q - p).abs() + to_q.dot(q - p).abs() < 1e-12
                );
                assert!((to_p.dot(to_q) - side * (a.radius * b.radius) as f64).abs() < 1e-12);
            }
        }
        if let [right, left] = crossings[..] {
            assert_eq!(
                [right, left].map(|at| turn(a.centre.to_real(), b.centre.to_real(), at)),
                [-1, 1]
            );
        }
        macro_rules! check {
            ($frame:expr, $a:expr, $b:expr) => {
                assert_eq!($a.contact($b), contact);
                $frame.finds(&$a.crossings($b), &crossings);
                $frame.finds(&flat($a.outer_tangents($b)), &flat(outers.clone()));
                $frame.finds(&flat($a.inner_tangents($b)), &flat(inners.clone()));
                $frame.finds(&$a.tangent_points($b.centre), &a.tangent_points(b.centre));
                $frame.measures($a.shared_area($b), 2, a.shared_area(b));
            };
        }
        check!(STRETCHED, stretched(a), stretched(b));
        for frame in Frame::all(rng) {
            check!(frame, carried(frame, a), carried(frame, b));
        }
    });
    let far = 1_000_000_000;
    assert_eq!(Circle::new((-far, 0), far).contact(Circle::new((far, 1), far)), Contact::Apart);
    assert_eq!(
        Circle::new((-far, -far), 3 * far).line_crossings(((far, far), (-far, -far))).len(),
        2
    );
}

#[test]
fn a_line_and_a_segment_cross_where_a_quadratic_has_its_roots() {
    for_seeds(3000, |rng| {
        let (circle, (a, b)) = (circle(rng), line(rng));
        let (way, from) = (b - a, a - circle.centre);
        let room = way.dot(from).pow(2) - way.norm2() * (from.norm2() - circle.radius.pow(2));
        let shares = [-1.0, 1.0]
            .map(|sign| (sign * (room as f64).sqrt() - way.dot(from) as f64) / way.norm2() as f64);
        let at = |&share: &f64| a.to_real() + way.to_real() * share;
        let shares = &shares[..count(room)];
        let on_line: Vec<_> = shares.iter().map(at).collect();
        let on_segment: Vec<_> =
            shares.iter().filter(|share| (0.0..=1.0).contains(*share)).map(at).collect();
        let place = location(from.norm2().into(), circle.radius.pow(2).into());
        macro_rules! check {
            ($frame:expr, $circle:expr, $ends:expr) => {
                assert_eq!($circle.locate($ends.0), place);
                $frame.finds(&$circle.line_crossings($ends), &on_line);
                $frame.finds(&$circle.segment_crossings($ends), &on_segment);
                assert_eq!(
                    $circle.segment_crossings(($ends.0, $ends.0)).len(),
                    usize::from(place == Location::OnBorder)
                );
            };
        }
        check!(STRETCHED, stretched(circle), (a * STRETCH, b * STRETCH));
        for frame in Frame::all(rng) {
            check!(frame, carried(frame, circle), frame.of_pair((a, b)));
        }
    });
}

/// The y that a disc covers at this x, as a start and an end.
fn chord_at(circle: Circle, x: f64) -> (f64, f64) {
    let Circle { centre, radius } = circle.to_real();
    let half = (radius.powi(2) - (x - centre.x).powi(2)).max(0.0).sqrt();
    (centre.y - half, centre.y + half)
}

#[test]
fn shared_areas_match_thin_strips() {
    let strips = |width: &dyn Fn(f64) -> f64| {
        (0..16_000).map(|k| width(f64::from(k) / 1e3 - 7.9995)).sum::<f64>() / 1e3
    };
    for_seeds(200, |rng| {
        let (a, b, mut polygon) = (circle(rng), circle(rng), star(rng));
        let lens = strips(&|x| {
            (chord_at(a, x).1.min(chord_at(b, x).1) - chord_at(a, x).0.max(chord_at(b, x).0))
                .max(0.0)
        });
        let within = strips(&|x| {
            let (low, high) = chord_at(a, x);
            let over = sides_of(&polygon).filter(|(p, q)| (p.x as f64 > x) != (q.x as f64 > x));
            let y = |p: Point<f64>, q: Point<f64>| {
                (p.y + (q.y - p.y) * (x - p.x) / (q.x - p.x)).clamp(low, high)
            };
            over.map(|(p, q)| y(p.to_real(), q.to_real()) * (p.x - q.x).signum() as f64).sum()
        });
        assert!((a.shared_area(b) - lens).abs() + (a.area_within(&polygon) - within).abs() < 1e-3);
        let expected = a.area_within(&polygon);
        polygon.reverse();
        polygon.push(polygon[0]);
        for frame in Frame::all(rng) {
            frame.measures(carried(frame, a).area_within(&frame.of_all(&polygon)), 2, expected);
        }
    });
    // Two caps of depth 1/2 are two parabolas, to nine digits.
    let thin = Circle::new((-1_000_000_000, 0), 1_000_000_000)
        .shared_area(Circle::new((999_999_999, 0), 1_000_000_000));
    assert!((thin / (4.0 / 3.0 * 1e9_f64.sqrt()) - 1.0).abs() < 1e-9);
    let speck = [(-1, -1), (1, -1), (1, 1), (-1, 1)];
    assert!(
        (Circle::new((600_000_000, 800_000_000), 1_000_000_000).area_within(&speck) - 2.0).abs()
            < 1e-5
    );
}

fn centre_of([a, b, c]: [Point; 3]) -> Option<Exact> {
    let bisector = |p: Point, q: Point| (p + q, p + q + (q - p).perpendicular());
    crossing(bisector(a, b), bisector(a, c)).map(|(x, y)| (x / 2, y / 2))
}

#[test]
fn the_circle_through_three_points_knows_a_fourth_on_it() {
    for_seeds(3000, |rng| {
        let [a, b, c, d] = [(); 4].map(|_| point(rng));
        let centre = centre_of([a, b, c]);
        let place = centre.map(|centre| {
            location(square_between(centre, exact(d)), square_between(centre, exact(a)))
        });
        macro_rules! check {
            ($frame:expr, $carry:expr) => {
                let [p, q, r, s] = [a, b, c, d].map($carry);
                let found = Circumcircle::new(p, q, r);
                assert_eq!(found.map(|circle| circle.locate(s)), place);
                $frame.finds(
                    &Vec::from_iter(found.map(|it| it.circle().centre)),
                    &Vec::from_iter(centre.map(rounded)),
                );
            };
        }
        check!(STRETCHED, |it| it * STRETCH);
        for frame in Frame::all(rng) {
            check!(frame, |it| frame.of(it));
        }
    });
}

#[test]
fn the_enclosing_circle_is_the_least_of_those_through_two_or_three_points() {
    for_seeds(400, |rng| {
        let points = points(rng, 7);
        let mut centres = Vec::new();
        for &a in &points {
            for &b in &points {
                centres.push(along((a, b), Fraction::new(1, 2)));
                centres.extend(points.iter().filter_map(|&c| centre_of([a, b, c])));
            }
        }
        let reach = |centre: Exact| {
            points.iter().map(|&at| square_between(centre, exact(at))).max().unwrap()
        };
        let Some((square, centre)) =
            centres.into_iter().map(|centre| (reach(centre), centre)).min()
        else {
            return assert!(Circumcircle::enclosing(&points).is_none());
        };
        let circle =
            Circumcircle::enclosing(&Vec::from_iter(points.iter().map(|&at| at * STRETCH)))
                .unwrap();
        assert!(points.iter().all(|&at| circle.locate(at * STRETCH)
            == location(square_between(centre, exact(at)), square)));
        for frame in Frame::all(rng) {
            // Each point has twins that lie about as far from it as the tolerance.
            let mut reals = frame.of_all(&points);
            for at in frame.of_all(&points.repeat(3)) {
                reals.push(
                    at + Point::polar(
                        rng.real(0.0..0.3) * frame.slack() * frame.zoom,
                        rng.real(0.0..7.0),
                    ),
                );
            }
            let found = Circumcircle::enclosing(&reals).unwrap().circle();
            let slack = frame.slack() * frame.zoom + 1e-12;
            assert!(
                (found.radius - square.to_real().sqrt() * frame.zoom).abs() < slack,
                "{frame:?}"
            );
            assert!(
                reals.iter().all(|at| at.distance(found.centre) < found.radius + slack),
                "{frame:?}"
            );
        }
    });
}
