//! The number-theoretic transform, which multiplies polynomials modulo a friendly prime.
//!
//! A part of the coefficients is a polynomial modulo x^(2h) - r². Each level splits it into its
//! remainders modulo x^h - r and x^h + r. It stops at blocks of eight, which fill a vector
//! register, and multiplies those directly. Solutions call `convolve`, or keep a `Spectrum`, and
//! those check the lengths.
//!
//! Taken as polynomials in y = x⁸, the blocks are the values at the roots of unity. The way back
//! should divide by each root. It multiplies, which needs no second table, and so finds the
//! polynomial in 1 / y: that is the same blocks, with all but the first in reverse.
//!
//! - Known as: butterflies.
//! - Needs: a modulus below 2³⁰ in which it finds a number whose power `len / 16` is -1. Otherwise
//!   it gives `None`, and its callers turn to three primes.
//! - Time: O(n log n), with AVX2 where there is any.
//! - Proven on: yosupo-convolution-mod.

use super::lanes::{run_modulo, Kernel, LaneRing, Lanes, LANES, RADIX};
use super::mint::{Modulo, Residue};
use std::convert::TryInto;
use std::marker::PhantomData;

/// So many blocks are multiplied side by side.
const BATCH: usize = 16;

/// A polynomial modulo x^len - 1, as its remainders modulo polynomials x⁸ - r and x⁸ + r.
#[derive(Clone)]
pub struct Ntt<M> {
    blocks: Vec<Lanes>,
    /// The r of the k-th part of any level, times `RADIX`. It splits into parts 2k and 2k + 1.
    roots: Vec<Residue<M>>,
}

impl<M: Modulo> Ntt<M> {
    /// `len` is a power of two from 16 on, which holds the terms.
    pub fn new<T: Copy + Into<Residue<M>>>(terms: &[T], len: usize) -> Option<Self> {
        let roots = roots_of_blocks(len / LANES)?;
        let mut ntt = Self { blocks: vec![Lanes::default(); len / LANES], roots };
        for (block, terms) in ntt.blocks.iter_mut().zip(terms.chunks(LANES)) {
            block.0.iter_mut().zip(terms).for_each(|(lane, &term)| *lane = term.into().value());
        }
        run_modulo(M::modulus(), Split(&mut ntt));
        Some(ntt)
    }

    /// The terms of the product modulo x^len - 1.
    pub fn times(mut self, other: &Self) -> Vec<Residue<M>> {
        run_modulo(M::modulus(), MultiplyAndJoin(&mut self, other));
        // The way back has found the polynomial in 1 / x⁸.
        self.blocks[1..].reverse();
        let terms = self.blocks.iter().flat_map(|block| block.0);
        terms.map(|term| Residue(term, PhantomData)).collect()
    }

    /// The transform of p(-x). Putting -x for x leaves each x⁸ - r alone, so only odd terms change.
    pub fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        for block in &mut mirrored.blocks {
            for odd in block.0[1..].iter_mut().step_by(2) {
                *odd = (-Residue::<M>(*odd, PhantomData)).value();
            }
        }
        mirrored
    }
}

/// The powers of a root of unity of this order, with the bits of their exponents reversed.
fn roots_of_blocks<M: Modulo>(order: usize) -> Option<Vec<Residue<M>>> {
    let units = M::modulus().saturating_sub(1) as usize;
    if !(1..1 << 30).contains(&units) || units % order != 0 {
        return None;
    }
    // Modulo a prime, half of all numbers lead to such a root.
    let mut candidates = (2..100).map(|base| Residue::<M>::new(base).pow(units / order));
    let root = candidates.find(|root| root.pow(order / 2) == -1)?;
    let mut roots = vec![Residue::new(RADIX)];
    while roots.len() < order / 2 {
        let (known, step) = (roots.len(), root.pow(order / 4 / roots.len()));
        roots.extend_from_within(..);
        roots[known..].iter_mut().for_each(|root| *root *= step);
    }
    Some(roots)
}

/// The way down, from coefficients to blocks.
struct Split<'a, M>(&'a mut Ntt<M>);

impl<M: Modulo> Kernel for Split<'_, M> {
    #[inline(always)]
    fn run(self, ring: impl LaneRing) {
        let Ntt { blocks, roots } = self.0;
        for half in (0..blocks.len().ilog2()).rev().map(|level| 1 << level) {
            for (part, &root) in blocks.chunks_exact_mut(2 * half).zip(&*roots) {
                let (lows, highs) = part.split_at_mut(half);
                for (low, high) in lows.iter_mut().zip(highs) {
                    let turned = ring.scale(*high, root.value());
                    (*low, *high) = (ring.add(*low, turned), ring.subtract(*low, turned));
                }
            }
        }
    }
}

/// Multiplies the blocks of the first by those of the second, and takes the way back.
struct MultiplyAndJoin<'a, M>(&'a mut Ntt<M>, &'a Ntt<M>);

impl<M: Modulo> Kernel for MultiplyAndJoin<'_, M> {
    #[inline(always)]
    fn run(self, ring: impl LaneRing) {
        let Self(Ntt { blocks, roots }, other) = self;
        // Two products will divide by `RADIX`, and each level of the way back doubles the result.
        let correction = Residue::<M>::new(RADIX).pow(2) / blocks.len();
        // A block's steps wait for each other, so each is taken for a batch of blocks in turn.
        let mut rows = [[0; 2 * LANES]; BATCH];
        for (batch, start) in blocks.chunks_mut(BATCH).zip((0..).step_by(BATCH)) {
            for ((row, a), at) in rows.iter_mut().zip(&*batch).zip(start..) {
                let root = if at % 2 == 0 { roots[at / 2] } else { -roots[at / 2] };
                let a = ring.scale(*a, correction.value());
                row[..LANES].copy_from_slice(&ring.scale(a, root.value()).0);
                row[LANES..].copy_from_slice(&a.0);
            }
            for ((row, a), b) in rows.iter().zip(batch).zip(&other.blocks[start..]) {
                // A window of eight is `a` times a power of x, with what passes x⁸ wrapped round.
                let window = |power: usize| &row[LANES - power..][..LANES];
                *a = ring.dot(|power| Lanes(window(power).try_into().unwrap()), &b.0);
            }
        }
        for half in (0..blocks.len().ilog2()).map(|level| 1 << level) {
            for (part, &root) in blocks.chunks_exact_mut(2 * half).zip(&*roots) {
                let (lows, highs) = part.split_at_mut(half);
                for (low, high) in lows.iter_mut().zip(highs) {
                    let difference = ring.subtract(*low, *high);
                    *low = ring.add(*low, *high);
                    *high = ring.scale(difference, root.value());
                }
            }
        }
    }
}
