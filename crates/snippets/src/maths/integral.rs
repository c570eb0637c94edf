//! The integral of a function of one real, by Simpson's rule.
//!
//! It always halves the piece whose error seems largest, so kinks and jumps take few calls.
//!
//! - Known as: integrate, numerical integration, adaptive Simpson, quadrature, area under a curve.
//! - Needs: a function that is finite on the whole range, with both ends, or it panics. It can miss a
//!   spike or a gap that is narrower than a hundredth of the range, so split the range there.
//! - Time: from 161 calls, and a few thousand for a smooth function. It panics if seven million do not
//!   reach the tolerance. The error is about 10⁻¹⁰ of the integral of |f|, or what you ask for.
//! - Proven on: the random tests.
//!
//! ```
//! let quarter = snippets::integrate(0.0, 1.0, |x| (1.0 - x * x).max(0.0).sqrt());
//! assert!((quarter - std::f64::consts::FRAC_PI_4).abs() < 1e-9);
//! ```

use super::real::Real;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

/// The range starts as so many pieces, and ends as about so many at most.
const FEWEST: usize = 32;
const MOST: usize = 1 << 20;

/// The integral from `start` to `end`.
#[track_caller]
pub fn integrate(start: f64, end: f64, f: impl FnMut(f64) -> f64) -> f64 {
    integrate_within(start, end, 1e-10, f)
}

/// The same with an error of about this share of the integral of |f|. A larger one takes fewer calls.
#[track_caller]
pub fn integrate_within(
    start: f64,
    end: f64,
    tolerance: f64,
    mut f: impl FnMut(f64) -> f64,
) -> f64 {
    assert!((end - start).is_finite(), "{:e}..{:e} is no finite range", start, end);
    let mut pieces = first_pieces(start, end, &mut f);
    let mut worst: BinaryHeap<_> = pieces.iter().map(|piece| Real(piece.error)).zip(0..).collect();
    let size = loop {
        let error: f64 = pieces.iter().map(|piece| piece.error).sum();
        let size: f64 = pieces.iter().map(|piece| piece.area().abs()).sum();
        // A function that is 0 but for rounding has no digits of its own to find.
        if error <= tolerance * size || error <= tolerance && pieces.len() > MOST {
            break size;
        }
        assert!(pieces.len() <= MOST, "the integral needs a larger tolerance than {:e}", tolerance);
        for _ in 0..pieces.len() / 4 {
            let (_, at) = worst.pop().expect("it has every piece");
            let [left, right] = pieces[at].halves(&mut f);
            worst.extend([(Real(left.error), at), (Real(right.error), pieces.len())]);
            pieces[at] = left;
            pieces.push(right);
        }
    };
    let total: f64 = pieces.iter().map(Piece::area).sum();
    // What rounding has left of a zero could print as -0.000.
    if total.abs() <= 1e-14 * size {
        0.0
    } else {
        total
    }
}

/// Their widths differ, so that no period of the function can hide between all the samples.
#[track_caller]
fn first_pieces(start: f64, end: f64, f: &mut impl FnMut(f64) -> f64) -> Vec<Piece> {
    let (mut from, mut at_from) = (start, f(start));
    let mut pieces = Vec::new();
    for k in 1..=FEWEST {
        let share = (k as f64 + 0.1 * (k as f64).sin()) / FEWEST as f64;
        let to = if k < FEWEST { start + (end - start) * share } else { end };
        let known = [at_from, f(from + (to - from) / 2.0), f(to)];
        pieces.push(Piece::new(from, to, known, f));
        (from, at_from) = (to, known[2]);
    }
    pieces
}

#[derive(Clone, Copy)]
struct Piece {
    from: f64,
    to: f64,
    /// The function at its ends, and at three even steps between them.
    samples: [f64; 5],
    /// How far its area may be off.
    error: f64,
}

impl Piece {
    #[track_caller]
    fn new(from: f64, to: f64, [a, c, e]: [f64; 3], f: &mut impl FnMut(f64) -> f64) -> Self {
        let step = (to - from) / 4.0;
        let (b, d) = (f(from + step), f(to - step));
        // Simpson's rule on the whole and on the halves differ by this, times a third of a step.
        let gap = (a + e) - 4.0 * (b + d) + 6.0 * c;
        // Even steps can make a staircase look straight, so an uneven one is held against the others.
        let t = SQRT_2 - 1.0;
        let parabola = c + t * (d - b) / 2.0 + t * t * (b - 2.0 * c + d) / 2.0;
        let cubic = parabola + t * (t * t - 1.0) * ((e - a) - 2.0 * (d - b)) / 12.0;
        let surprise = f(from + (2.0 + t) * step) - cubic;
        let error = (gap.abs() / 3.0 + surprise.abs()) * step.abs();
        assert!(error.is_finite(), "the function is not finite on the whole range");
        // So much of that comes from the rounding of x.
        let noise = (f64::EPSILON * to * (e - a)).abs();
        Self { from, to, samples: [a, b, c, d, e], error: (error - noise).max(0.0) }
    }

    #[track_caller]
    fn halves(&self, f: &mut impl FnMut(f64) -> f64) -> [Self; 2] {
        let ([a, b, c, d, e], middle) = (self.samples, self.from + (self.to - self.from) / 2.0);
        [Self::new(self.from, middle, [a, b, c], f), Self::new(middle, self.to, [c, d, e], f)]
    }

    /// Simpson's rule on its halves, with the correction that the rule on the whole suggests.
    fn area(&self) -> f64 {
        let [a, b, c, d, e] = self.samples;
        (7.0 * (a + e) + 32.0 * (b + d) + 12.0 * c) * (self.to - self.from) / 90.0
    }
}
