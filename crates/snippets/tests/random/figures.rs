//! Small figures on a lattice, where points are often equal, collinear or on one circle, and the
//! frames that carry them to other scales. The expected answers are worked out in exact fractions.

use snippets::{Fraction, Point, Rng};

pub fn point(rng: &mut Rng) -> Point {
    Point::new(rng.signed(-3..=3), rng.signed(-3..=3))
}

pub fn points(rng: &mut Rng, most: usize) -> Vec<Point> {
    let flat = rng.percent(15);
    let squashed = |it: Point| if flat { Point::new(it.x, -it.x) } else { it };
    (0..rng.range(0..=most)).map(|_| squashed(point(rng))).collect()
}

pub fn line(rng: &mut Rng) -> (Point, Point) {
    let from = point(rng);
    (from, std::iter::repeat_with(|| point(rng)).find(|&to| to != from).unwrap())
}

/// A polygon round the origin, whose sides do not cross.
pub fn star(rng: &mut Rng) -> Vec<Point> {
    let rays = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
    let corner = |(at, &ray): (usize, &(i64, i64))| {
        (at % 2 == 0 || rng.percent(50)).then(|| Point::from(ray) * rng.signed(1..=3))
    };
    rays.iter().enumerate().filter_map(corner).collect()
}

/// Takes the lattice to ±10⁹.
pub const STRETCH: i64 = 333_333_333;

pub type Exact = (Fraction, Fraction);

pub fn exact(point: Point) -> Exact {
    (point.x.into(), point.y.into())
}

pub fn along((a, b): (Point, Point), share: Fraction) -> Exact {
    (share * (b.x - a.x) + a.x, share * (b.y - a.y) + a.y)
}

/// Positive on the left of the line.
pub fn height((a, b): (Point, Point), (x, y): Exact) -> Fraction {
    (y - a.y) * (b.x - a.x) - (x - a.x) * (b.y - a.y)
}

pub fn square_between(a: Exact, b: Exact) -> Fraction {
    (a.0 - b.0) * (a.0 - b.0) + (a.1 - b.1) * (a.1 - b.1)
}

pub fn crossing(first: (Point, Point), second: (Point, Point)) -> Option<Exact> {
    let (start, end) = (height(second, exact(first.0)), height(second, exact(first.1)));
    (start != end).then(|| along(first, start / (start - end)))
}

/// Turns, scales and moves a figure, which rounds each of its real coordinates.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub zoom: f64,
    angle: f64,
    origin: (f64, f64),
}

impl Frame {
    /// A tiny figure, a huge one, and a small one that lies far away.
    pub fn all(rng: &mut Rng) -> [Self; 4] {
        [(1e-3, 1e-3), (0.1, 0.0), (3e8, 1e8), (1e3 / 3.0, 1e9)].map(|(zoom, far)| {
            let any = rng.real(0.0..6.0);
            let angle = rng.pick(&[0.0, std::f64::consts::FRAC_PI_2, std::f64::consts::PI, any]);
            Self { zoom, angle, origin: (far * 0.7, -far * 0.9) }
        })
    }

    pub fn of(self, point: Point) -> Point<f64> {
        self.of_exact(exact(point))
    }

    pub fn of_exact(self, (x, y): Exact) -> Point<f64> {
        self.of_real(Point::new(x.to_real(), y.to_real()))
    }

    pub fn of_real(self, Point { x, y }: Point<f64>) -> Point<f64> {
        let (sin, cos) = self.angle.sin_cos();
        let turned = Point::new(x * cos - y * sin, x * sin + y * cos);
        turned * self.zoom + self.origin.into()
    }

    pub fn of_pair(self, (a, b): (Point, Point)) -> (Point<f64>, Point<f64>) {
        (self.of(a), self.of(b))
    }

    pub fn of_all(self, points: &[Point]) -> Vec<Point<f64>> {
        points.iter().map(|&point| self.of(point)).collect()
    }

    /// How far a result may lie off, in steps of the lattice.
    pub fn slack(self) -> f64 {
        1e-12 * (4.0 + self.origin.0 / self.zoom)
    }

    /// Checks a length (`power` 1) or an area (2) against that of the figure on the lattice.
    #[track_caller]
    pub fn measures(self, found: f64, power: i32, expected: f64) {
        assert!(
            (found / self.zoom.powi(power) - expected).abs() <= self.slack(),
            "{found} {self:?}"
        );
        assert!(is_plain(found));
    }

    #[track_caller]
    pub fn finds(self, found: &[Point<f64>], expected: &[Point<f64>]) {
        assert_eq!(found.len(), expected.len(), "{found:?} {expected:?} {self:?}");
        for (found, &expected) in found.iter().zip(expected) {
            assert!(is_plain(found.x) && is_plain(found.y));
            self.measures(found.distance(self.of_real(expected)), 1, 0.0);
        }
    }
}

/// The frame that changes nothing.
pub const SAME: Frame = Frame { zoom: 1.0, angle: 0.0, origin: (0.0, 0.0) };

/// The frame of the stretched lattice.
pub const STRETCHED: Frame = Frame { zoom: STRETCH as f64, ..SAME };

pub fn rounded((x, y): Exact) -> Point<f64> {
    Point::new(x.to_real(), y.to_real())
}

/// Neither NaN nor -0.
pub fn is_plain(real: f64) -> bool {
    real.is_finite() && real.to_bits() != (-0.0_f64).to_bits()
}
