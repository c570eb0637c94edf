//! Real points, lines and polygons against exact fractions, at scales from 10⁻³ to 10⁹.

use crate::figures::*;
use crate::for_seeds;
use snippets::*;

#[test]
fn real_tests_agree_with_exact_ones_at_every_scale() {
    for_seeds(2000, |rng| {
        let [a, b, c, d] = [(); 4].map(|_| point(rng));
        let polygon = star(rng);
        for frame in Frame::all(rng) {
            let [p, q, r, s] = [a, b, c, d].map(|point| frame.of(point));
            assert_eq!((turn(p, q, r), p.is_near(q)), (turn(a, b, c), a == b));
            assert_eq!(on_segment((p, q), r), on_segment((a, b), c));
            assert_eq!(segments_meet((p, q), (r, s)), segments_meet((a, b), (c, d)));
            assert_eq!(locate(&frame.of_all(&polygon), p), locate(&polygon, a));
            let found = line_crossing((p, q), (r, s)).map(Point::from);
            let expected = crossing((a, b), (c, d)).map(rounded);
            frame.finds(&Vec::from_iter(found), &Vec::from_iter(expected));
            assert_eq!(exact_crossing((a, b), (c, d)), crossing((a, b), (c, d)));
            // What it builds passes its own tests.
            assert!(found.iter().all(|&at| turn(p, q, at) == 0 && turn(r, s, at) == 0));
        }
    });
}

#[test]
fn a_crossing_at_a_whole_point_is_exact() {
    for_seeds(300, |rng| {
        let [at, u, v] =
            [(); 3].map(|_| Point::new(rng.signed(1..1 << 28), rng.signed(1..1 << 28)));
        let found = line_crossing((at - u, at + u * 2), (at + v, at + v * 3));
        assert_eq!(found, Some((at.x as f64, at.y as f64)));
    });
}

#[test]
fn the_rule_tells_apart_what_a_statement_does() {
    assert!(!Point::new(1e9, 0.0).is_near((1e9 + 0.001, 0.0)));
    assert!(!Point::new(0.001, 0.0).is_near((0.001, 1e-12)));
    assert_eq!(turn((0.0, 0.0), (0.001, 0.001), (0.000_999, 0.000_999_001)), 1);
    assert_eq!(turn((-1e9, 0.0), (1e9, 0.0), (3.0, 0.001)), 1);
    assert!(!Point::new(1 << 60, 0).is_near(((1 << 60) + 1, 0)));
}

#[test]
fn reals_are_sorted_by_their_true_angles() {
    for_seeds(2000, |rng| {
        let mut near =
            || Point::new(rng.signed(0..=3), rng.signed(0..=3)) + Point::new(1 << 40, 1 << 40);
        let (a, b) = (near(), near());
        assert_eq!(by_angle(&a.to_real(), &b.to_real()), by_angle(&a, &b));
    });
}

#[test]
fn projections_and_distances_match_fractions() {
    for_seeds(1000, |rng| {
        let ((a, b), c, d) = (line(rng), point(rng), point(rng));
        let share = |(a, b): (Point, Point), c: Point| {
            Fraction::new((b - a).dot(c - a), (b - a).norm2().max(1))
        };
        let nearest = |on, c| along(on, share(on, c).clamp(0.into(), 1.into()));
        let gap = |on, c| square_between(nearest(on, c), exact(c)).to_real().sqrt();
        let foot = along((a, b), share((a, b), c));
        let image = (foot.0 * 2 - c.x, foot.1 * 2 - c.y);
        let ends = [gap((a, b), c), gap((a, b), d), gap((c, d), a), gap((c, d), b)];
        let apart =
            if segments_meet((a, b), (c, d)) { 0.0 } else { ends.into_iter().fold(9.0, f64::min) };
        macro_rules! check {
            ($frame:expr, $carry:expr) => {
                let [a_, b_, c_, d_] = [a, b, c, d].map($carry);
                let found = [
                    projection((a_, b_), c_),
                    reflection((a_, b_), c_),
                    nearest_on_segment((c_, d_), a_),
                ];
                $frame.finds(&found, &[foot, image, nearest((c, d), a)].map(rounded));
                $frame.measures(
                    line_distance((a_, b_), c_),
                    1,
                    square_between(foot, exact(c)).to_real().sqrt(),
                );
                $frame.measures(segment_distance((c_, d_), a_), 1, gap((c, d), a));
                $frame.measures(distance_between((a_, b_), (c_, d_)), 1, apart);
            };
        }
        check!(STRETCHED, |it| it * STRETCH);
        for frame in Frame::all(rng) {
            check!(frame, |it| frame.of(it));
        }
    });
    let tiny = segment_distance(((0, 0), (1_000_000_000, 999_999_999)), (1, 1));
    assert!((tiny * 1e9_f64.hypot(999_999_999.0) - 1.0).abs() < 1e-15);
}

#[test]
fn an_overlap_is_what_lies_on_both() {
    for_seeds(3000, |rng| {
        let flat = rng.percent(50);
        let [a, b, c, d] =
            [(); 4].map(|_| point(rng)).map(|it| if flat { Point::new(0, it.y) } else { it });
        let mut shared: Vec<Exact> = [a, b, c, d]
            .into_iter()
            .filter(|&end| on_segment((a, b), end) && on_segment((c, d), end))
            .map(exact)
            .collect();
        shared.extend(crossing((a, b), (c, d)).filter(|_| segments_meet((a, b), (c, d))));
        let expected =
            shared.iter().min().into_iter().chain(shared.iter().max()).map(|&end| rounded(end));
        let found = segments_overlap((a, b), (c, d)).map_or(vec![], |(from, to)| vec![from, to]);
        SAME.finds(&found, &Vec::from_iter(expected));
    });
}

#[test]
fn rotations_keep_lengths_and_leave_no_negative_zero() {
    for_seeds(500, |rng| {
        let (vector, (a, b), (c, d)) = (point(rng), line(rng), (point(rng), point(rng)));
        let mut turned = vector;
        for quarters in 0..8 {
            let found = vector.rotated(f64::from(quarters) * std::f64::consts::FRAC_PI_2);
            assert_eq!(format!("{found:.6?}"), format!("{:.6?}", turned.to_real()));
            turned = turned.perpendicular();
        }
        let way = b - a;
        SAME.finds(&[Point::polar(vector.length(), vector.angle())], &[vector.to_real()]);
        SAME.finds(
            &[way.unit().unwrap().rotated(way.angle_to(vector)) * vector.length()],
            &[vector.to_real()],
        );
        let moved = [a, b, a + way.perpendicular()].map(|it| it.transformed((a, b), (c, d)));
        SAME.finds(&moved, &[c, d, c + (d - c).perpendicular()].map(Point::to_real));
        let zero = vector.to_real() * 0.0;
        SAME.finds(&[zero, -zero, zero.perpendicular(), zero / -1.0], &[Point::default(); 4]);
    });
    assert_eq!(
        (Point::new(0, 0).unit(), Point::new(-1.0, -0.0).angle()),
        (None, std::f64::consts::PI)
    );
}

/// The area and the moments of what some polygons cover, by slabs in which no two sides cross.
fn covered(polygons: &[Vec<Point>], least_depth: usize) -> (Fraction, Exact) {
    let sides: Vec<(Point, Point)> =
        polygons.iter().flat_map(|corners| sides_of(corners)).collect();
    let mut xs: Vec<Fraction> = sides
        .iter()
        .flat_map(|&a| sides.iter().filter_map(move |&b| crossing(a, b)))
        .map(|at| at.0)
        .collect();
    xs.sort();
    xs.dedup();
    let (mut area, mut moments) = (Fraction::from(0), exact(Point::default()));
    for slab in xs.windows(2) {
        let middle = (slab[0] + slab[1]) / 2;
        let y_at = |(a, b): (Point, Point), x: Fraction| along((a, b), (x - a.x) / (b.x - a.x)).1;
        let spans = |&&(a, b): &&(Point, Point)| (middle > a.x) != (middle > b.x);
        let mut over: Vec<_> = sides.iter().filter(spans).copied().collect();
        over.sort_by_key(|&side| (y_at(side, middle), side.0.x > side.1.x));
        let mut depth = 0;
        for pair in over.windows(2) {
            depth += (pair[0].1.x - pair[0].0.x).signum();
            // Simpson's rule is exact for these.
            for (x, weight) in [(slab[0], 1), (middle, 4), (slab[1], 1)]
                .into_iter()
                .filter(|_| depth >= least_depth as i64)
            {
                let (low, high) = (y_at(pair[0], x), y_at(pair[1], x));
                let part = (high - low) * (slab[1] - slab[0]) * weight / 6;
                (area, moments) =
                    (area + part, (moments.0 + part * x, moments.1 + part * (low + high) / 2));
            }
        }
    }
    (area, moments)
}

#[test]
fn centroids_cuts_and_unions_match_slabs() {
    for_seeds(150, |rng| {
        let shifted = |rng: &mut Rng| {
            let by = Point::new(rng.signed(-1..=1), 0);
            star(rng).into_iter().map(|corner| corner + by).collect::<Vec<_>>()
        };
        let mut polygons: Vec<Vec<Point>> = (0..rng.range(1..=3)).map(|_| shifted(rng)).collect();
        polygons.extend(rng.percent(30).then(|| polygons[0].clone()));
        let (area, moments) = covered(&polygons[..1], 1);
        let (a, b) = line(rng);
        let (way, left) = ((b - a) * 20, (b - a).perpendicular() * 20);
        let kept = covered(
            &[polygons[0].clone(), vec![a - way, a + way, a + way + left, a - way + left]],
            2,
        )
        .0;
        let union = covered(&polygons, 1).0.to_real();
        polygons[1..].iter_mut().for_each(|corners| corners.reverse());
        SAME.measures(polygon_union_area(&polygons), 2, union);
        for frame in Frame::all(rng) {
            let corners = frame.of_all(&polygons[0]);
            frame.finds(
                &[centroid(&corners).unwrap()],
                &[rounded((moments.0 / area, moments.1 / area))],
            );
            frame.measures(doubled_area(&corners) / 2.0, 2, area.to_real());
            frame.measures(perimeter(&corners), 1, perimeter(&polygons[0]));
            frame.measures(
                doubled_area(&cut_polygon(&corners, frame.of_pair((a, b)))) / 2.0,
                2,
                kept.to_real(),
            );
            let all: Vec<_> = polygons.iter().map(|corners| frame.of_all(corners)).collect();
            frame.measures(polygon_union_area(&all), 2, union);
            assert_eq!(centroid(&frame.of_all(&[a, b, b + b - a])), None);
        }
    });
}

#[test]
fn half_planes_leave_the_hull_of_the_crossings_that_all_allow() {
    for_seeds(4000, |rng| {
        let mut lines: Vec<_> = (0..rng.range(0..=7)).map(|_| line(rng)).collect();
        if rng.percent(70) {
            lines
                .iter_mut()
                .filter(|(a, b)| turn(*a, *b, (0, 0)) < 0)
                .for_each(|line| *line = (line.1, line.0));
        }
        lines.extend(lines.first().filter(|_| rng.percent(20)).map(|&(a, b)| (b, a)));
        // No two of the lines cross as far away as this square.
        let far = [(-999, -999), (999, -999), (999, 999), (-999, 999)];
        let all: Vec<(Point, Point)> = lines.iter().copied().chain(sides_of(&far)).collect();
        let mut corners: Vec<Exact> =
            all.iter().flat_map(|&a| all.iter().filter_map(move |&b| crossing(a, b))).collect();
        corners.retain(|&corner| all.iter().all(|&line| height(line, corner) >= 0));
        corners.sort();
        corners.dedup();
        let is_bounded = corners.iter().all(|&(x, y)| x.abs().max(y.abs()) < 999);
        let check = |frame: Frame, found: Option<Vec<Point<f64>>>| {
            assert_eq!(found.is_some(), is_bounded, "{lines:?} {frame:?}");
            let Some(found) = found else { return };
            assert!(
                found.len() < 3
                    || sides_of(&found).all(|(a, b)| found.iter().all(|&c| turn(a, b, c) >= 0))
            );
            let nearest = |&corner: &Exact| {
                *found.iter().min_by_key(|at| Real(at.distance(frame.of_exact(corner)))).unwrap()
            };
            assert_eq!(found.len(), corners.len(), "{lines:?} {frame:?}");
            frame.finds(
                &Vec::from_iter(corners.iter().map(nearest)),
                &Vec::from_iter(corners.iter().copied().map(rounded)),
            );
        };
        let stretched: Vec<_> = lines.iter().map(|&(a, b)| (a * STRETCH, b * STRETCH)).collect();
        check(STRETCHED, half_plane_intersection(&stretched));
        for frame in Frame::all(rng) {
            check(
                frame,
                half_plane_intersection(&Vec::from_iter(
                    lines.iter().map(|&line| frame.of_pair(line)),
                )),
            );
        }
    });
}

#[test]
fn a_drawing_fits_its_figures_at_any_scale() {
    for zoom in [1e-3, 1e9] {
        let corners = [(0.0, 0.0), (2.0 * zoom, 0.0), (0.0, zoom)];
        let drawing = Drawing::new()
            .polygon(&corners)
            .points(&corners[2..])
            .segments(&[(corners[0], corners[1])]);
        let svg = drawing.circles(&[Circle::new((zoom, zoom / 2.0), zoom / 2.0)]).svg();
        for part in [
            "points='40.00,400.00 760.00,400.00 40.00,40.00'",
            "cx='40.00' cy='40.00' r='3'",
            "r='180.00'",
        ] {
            assert!(svg.contains(part), "{svg}");
        }
    }
    for lone in [
        Drawing::new(),
        Drawing::new().points(&[(5, 5)]),
        Drawing::new().circles(&[Circle::new((1, 1), 0)]),
    ] {
        assert!(!lone.svg().contains("NaN") && !lone.svg().contains("inf"));
    }
}

#[test]
fn a_short_line_keeps_its_direction_beside_a_huge_figure() {
    let square = [(-1e9, -1e9), (1e9, -1e9), (1e9, 1e9), (-1e9, 1e9)];
    let short = (Point::new(0.0, 0.0), Point::new(1e-5, 1e-5));
    let lines: Vec<_> = sides_of(&square).chain([short]).collect();
    for half in [half_plane_intersection(&lines).unwrap(), cut_polygon(&square, short)] {
        assert!((doubled_area(&half) / 4e18 - 1.0).abs() < 1e-12);
    }
    let found = line_crossing(((-1e9, 0.3), (1e9, 0.3)), short).unwrap();
    assert!(turn(short.0, short.1, found) == 0 && short.0.distance(found) > 0.42);
    let (disc, step) = (Circle::new((0.0, 1e9), 1e9 - 1.0), ((0.0, 0.0), (1.0, 0.0)));
    assert_eq!((turn(step.0, step.1, (1e9, 0.01)), disc.line_crossings(step)), (1, vec![]));
    let through_origin =
        Circle::new((0.0, -0.003), 0.003).line_crossings(((0.0, 0.0), (-0.004, 0.003)));
    assert!(through_origin.contains(&Point::default()));
}

#[test]
fn nearly_parallel_half_planes_leave_about_what_exact_ones_do() {
    for_seeds(3000, |rng| {
        let far = 1_000_000_000;
        let mut lines: Vec<_> =
            sides_of(&[(-far, -far), (far, -far), (far, far), (-far, far)]).collect();
        let (run, rise) = (rng.signed(10_000..30_000), rng.pick(&[0, 1]));
        for _ in 0..4 {
            let (from, step) = (point(rng) * 300_000_000, run + rng.signed(0..3));
            lines.push((from, from + Point::new(step, rise * step + rng.signed(-1..=1))));
        }
        let reals: Vec<_> = lines.iter().map(|(a, b)| (a.to_real(), b.to_real())).collect();
        let found = doubled_area(&half_plane_intersection(&reals).unwrap());
        assert!((found - doubled_area(&half_plane_intersection(&lines).unwrap())).abs() < 1e11);
    });
}

#[test]
fn sides_that_enclose_nothing_add_nothing_to_a_union() {
    let triangles = [[(0, 1), (1, 1), (0, 2)], [(0, 0), (2, 0), (4, 0)], [(0, 0), (4, 0), (0, 4)]];
    assert_eq!(polygon_union_area(&triangles), 8.0);
    let fork = [(0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3)];
    let square = |x: f64, y: f64| {
        [(x, y), (x + 1.0, y), (x + 1.0, y + 1.0), (x, y + 1.0)].map(Point::from).to_vec()
    };
    let prongs = cut_polygon(&fork, ((0, 2), (1, 2)));
    SAME.measures(polygon_union_area(&[square(9.0, 9.0), prongs, square(1.0, 2.0)]), 2, 4.0);
}
