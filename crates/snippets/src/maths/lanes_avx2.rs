//! The arithmetic of `lanes` in the instructions of AVX2.
//!
//! - Known as: intrinsics.
//! - Needs: a processor with AVX2, or `new` gives `None`.
//! - Time: O(1).
//! - Proven on: yosupo-convolution-mod, yosupo-pow-of-matrix.
#![allow(unsafe_code)]

use super::avx2::is_present;
use super::lanes::{LaneRing, Lanes};
use std::arch::x86_64::{
    __m256i, _mm256_add_epi32, _mm256_add_epi64, _mm256_blend_epi32, _mm256_min_epu32,
    _mm256_mul_epu32, _mm256_set1_epi32, _mm256_shuffle_epi32, _mm256_sub_epi32,
};
use std::mem::transmute;

/// It exists only where the processor has AVX2, which is what makes each intrinsic here safe.
#[derive(Clone, Copy)]
pub struct Avx2 {
    modulus: u32,
    minus_inverse: u32,
}

impl Avx2 {
    /// The product of the two numbers must be -1 modulo 2³².
    pub fn new(modulus: u32, minus_inverse: u32) -> Option<Self> {
        is_present().then_some(Self { modulus, minus_inverse })
    }

    #[inline(always)]
    fn splat(self, number: u32) -> __m256i {
        unsafe { _mm256_set1_epi32(number as i32) }
    }

    /// Brings each number from below twice the limit to below it.
    #[inline(always)]
    fn below(self, limit: u32, numbers: __m256i) -> __m256i {
        unsafe { _mm256_min_epu32(numbers, _mm256_sub_epi32(numbers, self.splat(limit))) }
    }

    /// Adds to each of four wide sums the multiple of the modulus that clears its low half.
    #[inline(always)]
    fn cleared(self, sums: __m256i) -> __m256i {
        unsafe {
            let times = _mm256_mul_epu32(sums, self.splat(self.minus_inverse));
            _mm256_add_epi64(sums, _mm256_mul_epu32(times, self.splat(self.modulus)))
        }
    }

    /// Copies each odd lane to the even one before it. A wide product reads only those.
    #[inline(always)]
    fn odd_lanes(self, numbers: __m256i) -> __m256i {
        unsafe { _mm256_shuffle_epi32::<0b11_11_01_01>(numbers) }
    }
}

impl LaneRing for Avx2 {
    #[inline(always)]
    fn add(self, a: Lanes, b: Lanes) -> Lanes {
        let sums = unsafe { _mm256_add_epi32(vector(a), vector(b)) };
        lanes(self.below(self.modulus, sums))
    }

    #[inline(always)]
    fn subtract(self, a: Lanes, b: Lanes) -> Lanes {
        unsafe {
            let differences = _mm256_sub_epi32(vector(a), vector(b));
            let raised = _mm256_add_epi32(differences, self.splat(self.modulus));
            lanes(_mm256_min_epu32(differences, raised))
        }
    }

    #[inline(always)]
    fn scale(self, a: Lanes, factor: u32) -> Lanes {
        self.dot(|_| a, &[factor])
    }

    #[inline(always)]
    fn dot(self, row: impl Fn(usize) -> Lanes, factors: &[u32]) -> Lanes {
        unsafe {
            let (mut evens, mut odds) = (self.splat(0), self.splat(0));
            for (k, &factor) in factors.iter().enumerate() {
                let (row, factor) = (vector(row(k)), self.splat(factor));
                let odd_products = _mm256_mul_epu32(self.odd_lanes(row), factor);
                evens = _mm256_add_epi64(evens, _mm256_mul_epu32(row, factor));
                odds = _mm256_add_epi64(odds, odd_products);
            }
            let (evens, odds) = (self.cleared(evens), self.cleared(odds));
            let mut highs = _mm256_blend_epi32::<0b1010_1010>(self.odd_lanes(evens), odds);
            // Four products leave less than twice the modulus.
            if factors.len() > 4 {
                highs = self.below(2 * self.modulus, highs);
            }
            lanes(self.below(self.modulus, highs))
        }
    }
}

#[inline(always)]
fn vector(lanes: Lanes) -> __m256i {
    // SAFETY: both are 32 bytes, of which any will do.
    unsafe { transmute(lanes) }
}

#[inline(always)]
fn lanes(vector: __m256i) -> Lanes {
    // SAFETY: as above.
    unsafe { transmute(vector) }
}
