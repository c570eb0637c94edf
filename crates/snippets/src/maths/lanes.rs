//! Arithmetic on eight residues at once, for the transform and the matrix product.
//!
//! This is the portable twin of `lanes_avx2`. A `Kernel` is written once, and runs with either.
//!
//! - Known as: SIMD, Montgomery reduction.
//! - Needs: an odd modulus below 2³⁰, and numbers below it.
//! - Time: O(1).
//! - Proven on: yosupo-convolution-mod, yosupo-pow-of-matrix.

use super::avx2::vectorised;
use std::array::from_fn;

/// So many residues fill a vector register.
pub const LANES: usize = 8;

/// `LaneRing::dot` divides by this, so a constant factor is kept times it.
pub const RADIX: u64 = 1 << 32;

/// Eight residues.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Lanes(pub [u32; LANES]);

impl Lanes {
    /// The numbers of up to eight items, and then zeros.
    #[inline(always)]
    pub fn new<T: Copy>(items: &[T], number: impl Fn(T) -> u32) -> Self {
        Self(from_fn(|at| items.get(at).map_or(0, |&item| number(item))))
    }

    /// One number in every lane.
    #[inline(always)]
    pub fn splat(number: u32) -> Self {
        Self([number; LANES])
    }
}

/// The operations modulo some number, lane by lane.
pub trait LaneRing: Copy {
    fn add(self, a: Lanes, b: Lanes) -> Lanes;
    fn subtract(self, a: Lanes, b: Lanes) -> Lanes;
    /// The sum of up to eight products, over `RADIX`. That division makes the remainder cheap.
    fn dot<const N: usize>(self, a: [Lanes; N], b: [Lanes; N]) -> Lanes;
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
    #[cfg(all(target_arch = "x86_64", not(feature = "paste")))]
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

    #[inline(always)]
    fn dot<const N: usize>(self, a: [Lanes; N], b: [Lanes; N]) -> Lanes {
        let mut result = Lanes::default();
        for (at, lane) in result.0.iter_mut().enumerate() {
            let sum: u64 = (0..N).map(|k| u64::from(a[k].0[at]) * u64::from(b[k].0[at])).sum();
            // This multiple of the modulus clears the low half of the sum.
            let times = (sum as u32).wrapping_mul(self.minus_inverse);
            let high = (sum + u64::from(times) * u64::from(self.modulus)) >> 32;
            *lane = below(self.modulus, below(2 * self.modulus, high as u32));
        }
        result
    }
}

/// Brings a number from below twice the limit to below it.
#[inline(always)]
fn below(limit: u32, number: u32) -> u32 {
    number.min(number.wrapping_sub(limit))
}
