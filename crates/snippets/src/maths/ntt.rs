//! The number-theoretic transform, which multiplies polynomials modulo a friendly prime.
//!
//! A block of coefficients is a polynomial modulo x^2h - r². Each level splits it into its
//! remainders modulo x^h - r and x^h + r. It stops at blocks of eight, which fill a vector
//! register, and multiplies those directly. Solutions call `convolve`, or keep a `Spectrum`.
//!
//! - Known as: butterflies.
//! - Needs: a modulus below 2³⁰ with a root of unity of order `len / 8`, or it gives `None`.
//! - Time: O(n log n), with AVX2 where there is any.
//! - Proven on: yosupo-convolution-mod.

use super::lanes::{run_modulo, Kernel, LaneRing, Lanes, LANES, RADIX};
use super::mint::Residue;
use super::modulus::Modulo;
use std::array::from_fn;

/// A polynomial modulo x^len - 1, as its remainders modulo polynomials x⁸ - r and x⁸ + r.
#[derive(Clone)]
pub struct Ntt<M> {
    blocks: Vec<Lanes>,
    /// The r of the k-th block of any level, times `RADIX`.
    roots: Vec<Residue<M>>,
}

impl<M: Modulo> Ntt<M> {
    /// `len` is a power of two from 16 on, which holds the terms.
    pub fn new<T: Copy>(
        terms: &[T],
        len: usize,
        residue: impl Fn(T) -> Residue<M>,
    ) -> Option<Self> {
        let roots = roots_of_blocks(len / LANES)?;
        let block = |terms| Lanes::new(terms, |term| residue(term).value());
        let mut blocks = Vec::with_capacity(len / LANES);
        blocks.extend(terms.chunks(LANES).map(block));
        blocks.resize(len / LANES, Lanes::default());
        let mut ntt = Self { blocks, roots };
        run_modulo(M::modulus(), Split(&mut ntt));
        Some(ntt)
    }

    /// The terms of the product modulo x^len - 1.
    pub fn times(mut self, other: &Self) -> Vec<Residue<M>> {
        run_modulo(M::modulus(), MultiplyAndJoin(&mut self, other));
        // The way back took the roots and not their inverses, which reverses the powers of x⁸.
        self.blocks[1..].reverse();
        self.blocks.iter().flat_map(|block| block.0).map(Residue::new).collect()
    }
}

/// The powers of a root of unity of this order, with the bits of their exponents reversed.
fn roots_of_blocks<M: Modulo>(order: usize) -> Option<Vec<Residue<M>>> {
    let units = M::modulus() as usize - 1;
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

struct Split<'a, M>(&'a mut Ntt<M>);

impl<M: Modulo> Kernel for Split<'_, M> {
    #[inline(always)]
    fn run(self, ring: impl LaneRing) {
        let Ntt { blocks, roots } = self.0;
        for half in (0..blocks.len().ilog2()).rev().map(|level| 1 << level) {
            for (block, &root) in blocks.chunks_exact_mut(2 * half).zip(&*roots) {
                let (lows, highs) = block.split_at_mut(half);
                for (low, high) in lows.iter_mut().zip(highs) {
                    let turned = ring.dot([*high], [splat(root)]);
                    (*low, *high) = (ring.add(*low, turned), ring.subtract(*low, turned));
                }
            }
        }
    }
}

struct MultiplyAndJoin<'a, M>(&'a mut Ntt<M>, &'a Ntt<M>);

impl<M: Modulo> Kernel for MultiplyAndJoin<'_, M> {
    #[inline(always)]
    fn run(self, ring: impl LaneRing) {
        let Ntt { blocks, roots } = self.0;
        // Each level of the way back doubles the result.
        let scale = splat(Residue::<M>::new(RADIX).pow(2) / blocks.len());
        for (at, (a, b)) in blocks.iter_mut().zip(&self.1.blocks).enumerate() {
            let root = if at % 2 == 0 { roots[at / 2] } else { -roots[at / 2] };
            // A window of eight is `a` times a power of x, with what passes x⁸ wrapped round.
            let row = [ring.dot([*a], [splat(root)]), *a];
            let term = |at: usize| row[at / LANES].0[at % LANES];
            let windows = from_fn(|degree| Lanes(from_fn(|lane| term(LANES - degree + lane))));
            let product = ring.dot(windows, b.0.map(Lanes::splat));
            *a = ring.dot([product], [scale]);
        }
        for half in (0..blocks.len().ilog2()).map(|level| 1 << level) {
            for (block, &root) in blocks.chunks_exact_mut(2 * half).zip(&*roots) {
                let (lows, highs) = block.split_at_mut(half);
                for (low, high) in lows.iter_mut().zip(highs) {
                    let difference = ring.subtract(*low, *high);
                    (*low, *high) = (ring.add(*low, *high), ring.dot([difference], [splat(root)]));
                }
            }
        }
    }
}

#[inline(always)]
fn splat<M: Modulo>(factor: Residue<M>) -> Lanes {
    Lanes::splat(factor.value())
}

// Other snippets do without the rest.

impl<M: Modulo> Ntt<M> {
    /// That of the polynomial at -x. Each x⁸ - r is even, so it stays as it is.
    pub fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        for block in &mut mirrored.blocks {
            for odd in block.0.iter_mut().skip(1).step_by(2) {
                *odd = if *odd == 0 { 0 } else { M::modulus() - *odd };
            }
        }
        mirrored
    }
}
