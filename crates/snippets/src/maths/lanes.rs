//! Arithmetic on eight residues at once, for the transform and the matrix product.
//!
//! This is the portable twin of `lanes_avx2`. A `Kernel` is written once, and runs with either.
//!
//! - Known as: SIMD, Montgomery reduction.
//! - Needs: an odd modulus M below 2³⁰, and numbers below it.
//! - Time: O(1).
//! - Proven on: yosupo-convolution-mod, yosupo-pow-of-matrix.

use super::avx2::vectorised;
use std::{array::from_fn, hint::black_box};

/// So many residues fill a vector register.
pub const LANES: usize = 8;

/// `scale` and `dot` divide by this, so a constant factor is kept times it.
pub const RADIX: u64 = 1 << 32;

/// Eight residues.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Lanes(pub [u32; LANES]);

/// The operations modulo some number, lane by lane.
pub trait LaneRing: Copy {
    fn add(self, a: Lanes, b: Lanes) -> Lanes;
    fn subtract(self, a: Lanes, b: Lanes) -> Lanes;
    /// The product, over `RADIX`. That division is what makes the remainder cheap.
    fn scale(self, a: Lanes, factor: u32) -> Lanes;
    /// The sum of `row(k) * factors[k]` for up to eight factors, over `RADIX`. Eight products
    /// stay below 2⁶³, so one reduction does for all.
    fn dot(self, row: impl Fn(usize) -> Lanes, factors: &[u32]) -> Lanes;
}

/// Work on lanes. Its `run` needs `#[inline(always)]`, as does all that it calls.
pub trait Kernel {
    fn run(self, ring: impl LaneRing);
}

/// Runs a kernel in the quickest way that the processor has.
pub fn run_modulo(modulus: u32, kernel: impl Kernel) {
    // An odd number is its own inverse in 3 bits, and each of Newton's steps doubles them.
    let improved = |x: u32, _| x.wrapping_mul(2_u32.wrapping_sub(modulus.wrapping_mul(x)));
    let minus_inverse = (0..4).fold(modulus, improved).wrapping_neg();
    #[cfg(all(target_arch = "x86_64", not(feature = "portable")))]
    if let Some(ring) = super::lanes_avx2::Avx2::new(modulus, minus_inverse) {
        return vectorised(
            #[inline(always)]
            move || kernel.run(ring),
        );
    }
    vectorised(
        #[inline(always)]
        move || kernel.run(Portable { modulus, minus_inverse }),
    );
}

#[derive(Clone, Copy)]
struct Portable {
    modulus: u32,
    minus_inverse: u32,
}

impl LaneRing for Portable {
    #[inline(always)]
    fn add(self, a: Lanes, b: Lanes) -> Lanes {
        Lanes(from_fn(|at| below(self.modulus, a.0[at] + b.0[at])))
    }

    #[inline(always)]
    fn subtract(self, a: Lanes, b: Lanes) -> Lanes {
        Lanes(from_fn(|at| below(self.modulus, a.0[at] + self.modulus - b.0[at])))
    }

    /// By Shoup's method, which the compiler makes a third quicker than a `dot` of one factor.
    ///
    /// In the sum for `plain`, the low halves add up to `RADIX`, and so carry 1, unless both are 0.
    #[inline(always)]
    fn scale(self, a: Lanes, factor: u32) -> Lanes {
        // Without this, here and in `dot`, the compiler takes its lanes across the caller's loop.
        black_box(());
        let high = |a: u32, b: u32| ((u64::from(a) * u64::from(b)) >> 32) as u32;
        // As plain × RADIX = ratio × M + factor, the ratio is plain / M in units of 2⁻³².
        let ratio = factor.wrapping_mul(self.minus_inverse);
        let plain = high(ratio, self.modulus) + u32::from(factor > 0);
        Lanes(from_fn(|at| {
            let multiple = high(a.0[at], ratio).wrapping_mul(self.modulus);
            below(self.modulus, a.0[at].wrapping_mul(plain).wrapping_sub(multiple))
        }))
    }

    #[inline(always)]
    fn dot(self, row: impl Fn(usize) -> Lanes, factors: &[u32]) -> Lanes {
        black_box(());
        let mut sums: [u64; LANES] = [0; LANES];
        for (k, &factor) in factors.iter().enumerate() {
            sums = from_fn(|at| sums[at] + u64::from(row(k).0[at]) * u64::from(factor));
        }
        Lanes(from_fn(|at| {
            // This multiple of the modulus clears the low half of the sum.
            let times = (sums[at] as u32).wrapping_mul(self.minus_inverse);
            let high = (sums[at] + u64::from(times) * u64::from(self.modulus)) >> 32;
            below(self.modulus, below(2 * self.modulus, high as u32))
        }))
    }
}

/// Brings a number from below twice the limit to below it.
#[inline(always)]
fn below(limit: u32, number: u32) -> u32 {
    number.min(number.wrapping_sub(limit))
}
