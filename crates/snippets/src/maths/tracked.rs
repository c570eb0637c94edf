//! A real that can tell whether it is zero but for rounding, which no fixed tolerance can.
//!
//! Whole inputs are exact, so the same sums modulo a large prime decide. Other inputs were rounded,
//! so the sums are also made on copies that were rounded otherwise. What those disagree on is noise.
//!
//! - Known as: stochastic arithmetic.
//! - Needs: finite inputs and results, or it panics.
//! - Time: about eight times that of an `f64`.
//! - Proven on: the random tests.

use super::montgomery::Montgomery;
use super::power::power;

/// A prime that no statement uses, so only chance makes a number a multiple of it.
const PRIME: u64 = 0xb7e1_5162_8aed_2a6b;

/// Up to here, an `f64` holds every whole number.
const LARGEST_WHOLE: f64 = (1_u64 << 53) as f64;

/// How far a copy of an input may lie from it, as a part of its size: a few roundings.
const NUDGE: f64 = 4.0 * f64::EPSILON;

/// A real, as it came out of some sums.
#[derive(Clone, Copy)]
pub struct Tracked {
    /// The real itself, and three copies from nudged inputs.
    lanes: [f64; 4],
    /// Its exact value modulo the prime, if it comes from whole numbers alone.
    residue: Option<u64>,
}

const RING: Montgomery = Montgomery::new(PRIME);

impl Tracked {
    /// An input. Each `place` nudges its copies in another way.
    #[track_caller]
    pub fn new(real: f64, place: usize) -> Self {
        assert!(real.is_finite(), "the matrix holds {}", real);
        let mut lanes = [real; 4];
        let mut bits = place as u64;
        for copy in &mut lanes[1..] {
            for _ in 0..2 {
                bits = (bits ^ bits >> 29).wrapping_add(1).wrapping_mul(PRIME);
            }
            *copy += real * NUDGE * (bits as i64 as f64 / i64::MAX as f64);
        }
        Self { lanes, residue: residue_of(real) }
    }

    /// The real, or 0 if that is all that is known of it.
    #[track_caller]
    pub fn value(&self) -> f64 {
        if self.is_zero(4.0) {
            return 0.0;
        }
        // Adding zero turns -0 into 0.
        let real = self.lanes[0] + 0.0;
        let noise: f64 = self.lanes.iter().map(|copy| (copy - real).abs()).sum();
        if noise <= 1e-12 * real.abs() {
            return real;
        }
        if let Some(exact) = self.exact_value(real, noise) {
            return exact;
        }
        let is_sure = self.residue.is_none() || noise <= 1e-4 * real.abs().max(1.0);
        assert!(real.is_finite() && is_sure, "the matrix is too near to singular for an f64");
        real
    }

    /// What the residue tells of a noisy real, if that is a whole number or a simple fraction.
    fn exact_value(&self, real: f64, noise: f64) -> Option<f64> {
        let residue = self.residue?;
        // Sums of whole numbers may come out exact, however far apart the copies end.
        if residue_of(real.round()) == Some(residue) {
            return Some(real.round());
        }
        let fraction = simple_fraction(residue)?;
        let has_sure_digits = noise < 0.01 * real.abs();
        let is_near = (fraction - real).abs() <= 100.0 * noise;
        (is_near || !has_sure_digits).then_some(fraction)
    }

    /// The value of a product, which is infinite if it is too large.
    #[track_caller]
    pub fn product(factors: &[Self]) -> f64 {
        let product = factors.iter().fold(Self::new(1.0, 0), |so_far, factor| so_far.times(factor));
        if product.lanes[0].is_infinite() {
            return product.lanes[0];
        }
        product.value()
    }

    /// Its absolute value, which is above 0 only if it is surely not zero.
    pub fn sure_size(&self) -> f64 {
        if self.is_zero(300.0) {
            return 0.0;
        }
        self.lanes[0].abs().max(f64::MIN_POSITIVE)
    }

    /// A real counts as zero unless it is `margin` times as large as its noise.
    fn is_zero(&self, margin: f64) -> bool {
        let real = self.lanes[0];
        match self.residue {
            Some(residue) => residue == 0,
            None => self.lanes.iter().any(|copy| real.abs() <= margin * (copy - real).abs()),
        }
    }

    /// One over it.
    pub fn reciprocal(&self) -> Self {
        let multiply = |&a: &u64, &b: &u64| RING.multiply(a, b);
        let inverse = |residue: u64| power(residue, PRIME - 2, RING.encode(1), multiply);
        Self { lanes: self.lanes.map(f64::recip), residue: self.residue.map(inverse) }
    }

    /// A product.
    #[inline(always)]
    pub fn times(&self, other: &Self) -> Self {
        let lanes = std::array::from_fn(|lane| self.lanes[lane] * other.lanes[lane]);
        Self { lanes, residue: self.residue.zip(other.residue).map(|(a, b)| RING.multiply(a, b)) }
    }

    /// A difference.
    #[inline(always)]
    pub fn minus(&self, other: &Self) -> Self {
        let mut lanes: [f64; 4] = std::array::from_fn(|lane| self.lanes[lane] - other.lanes[lane]);
        let residue = self.residue.zip(other.residue).map(|(a, b)| RING.subtract(a, b));
        // In the last few digits, all copies may agree by chance.
        if lanes[0].abs() < 16.0 * NUDGE * self.lanes[0].abs() {
            match residue {
                None => lanes = [0.0; 4],
                Some(0) => {}
                Some(_) => lanes[1] += NUDGE * self.lanes[0],
            }
        }
        Self { lanes, residue }
    }
}

/// A real modulo the prime, if it is surely a whole number.
fn residue_of(real: f64) -> Option<u64> {
    let is_whole = real.fract() == 0.0 && real.abs() <= LARGEST_WHOLE;
    is_whole.then(|| RING.encode((real as i128).rem_euclid(PRIME.into()) as u64))
}

/// The fraction with this residue, if its numerator times its denominator is below 2⁴⁰. Only a few
/// residues in a million have one by chance.
fn simple_fraction(encoded: u64) -> Option<f64> {
    let residue = i128::from(RING.multiply(encoded, 1));
    // Euclid's algorithm. Each pair is a numerator and a denominator with that residue.
    let (mut last, mut next) = ((i128::from(PRIME), 0), (residue, 1_i128));
    while next.0 != 0 {
        if next.0 * next.1.abs() < 1 << 40 {
            return Some(next.0 as f64 / next.1 as f64);
        }
        (last, next) = (next, (last.0 % next.0, last.1 - last.0 / next.0 * next.1));
    }
    None
}
