//! The number-theoretic transform, which multiplies polynomials modulo a friendly prime.
//!
//! A block of coefficients is a polynomial modulo x^2h - r². Each level splits it into its
//! remainders modulo x^h - r and x^h + r. It stops at blocks of eight, which fill a vector
//! register, and multiplies those directly. Solutions call `convolve`.
//!
//! Between levels a number may be up to 4M, which spares half of the reductions.
//!
//! - Known as: butterflies.
//! - Needs: a modulus M below 2³⁰ with a root of unity of order `len / 8`, or it gives `None`.
//! - Time: O(n log n), with AVX2 where there is any.
//! - Proven on: yosupo-convolution-mod.

use super::avx2::vectorised;
use super::mint::Residue;
use super::modulus::Modulo;

const LANES: usize = 8;

/// The product modulo x^len - 1. `len` is a power of two from 16 on, and at least either length.
#[track_caller]
pub fn cyclic_product<M: Modulo>(
    a: &[Residue<M>],
    b: &[Residue<M>],
    len: usize,
) -> Option<Vec<Residue<M>>> {
    let fits = len.is_power_of_two() && len >= a.len().max(b.len()).max(2 * LANES);
    assert!(fits, "{} is no power of two that holds both factors, and 16", len);
    let blocks = len / LANES;
    let root = root_of_unity::<M>(blocks)?;
    let roots = roots_of_blocks(root, blocks);
    let inverse_roots = roots_of_blocks(root.inv(), blocks);
    // Each level of the way back doubles the result.
    let scale = Residue::<M>::new(blocks).inv();
    let (mut a, mut b) = (padded(a, len), padded(b, len));
    vectorised(
        #[inline(always)]
        || {
            split_down(&mut a, &roots);
            split_down(&mut b, &roots);
            multiply_blocks(&mut a, &b, &roots, scale);
            join_up(&mut a, &inverse_roots);
        },
    );
    Some(a.into_iter().map(|term| Residue::new(below(M::modulus(), term))).collect())
}

fn padded<M: Modulo>(terms: &[Residue<M>], len: usize) -> Vec<u32> {
    let mut padded = Vec::with_capacity(len);
    padded.extend(terms.iter().map(|term| term.value()));
    padded.resize(len, 0);
    padded
}

/// A number whose power `order / 2` is -1.
fn root_of_unity<M: Modulo>(order: usize) -> Option<Residue<M>> {
    let units = M::modulus() as usize - 1;
    if !(1..1 << 30).contains(&units) || units % order != 0 {
        return None;
    }
    // Modulo a prime, half of all numbers lead to one.
    let mut candidates = (2..100).map(|base| Residue::<M>::new(base).pow(units / order));
    candidates.find(|root| root.pow(order / 2) == -1)
}

/// The r of the k-th block of any level: the root's powers, in bit-reversed order.
fn roots_of_blocks<M: Modulo>(root: Residue<M>, blocks: usize) -> Vec<Residue<M>> {
    let mut roots = vec![Residue::new(1)];
    while roots.len() < blocks / 2 {
        let step = root.pow(blocks / 4 / roots.len());
        let next: Vec<Residue<M>> = roots.iter().map(|&earlier| earlier * step).collect();
        roots.extend(next);
    }
    roots
}

/// Brings a number from below twice the limit to below it.
#[inline(always)]
fn below(limit: u32, number: u32) -> u32 {
    number.min(number.wrapping_sub(limit))
}

/// The product of any number, below 2M. Its quotient by M is right or one too small.
#[inline(always)]
fn times<M: Modulo>(number: u32, factor: Residue<M>) -> u32 {
    let quotient = (u64::from(number) * (M::fraction(factor.value()) >> 32)) >> 32;
    number.wrapping_mul(factor.value()).wrapping_sub((quotient as u32).wrapping_mul(M::modulus()))
}

/// It keeps numbers below 4M.
#[inline(always)]
fn split_down<M: Modulo>(values: &mut [u32], roots: &[Residue<M>]) {
    let twice = 2 * M::modulus();
    let mut half = values.len() / 2;
    while half >= LANES {
        for (block, &root) in values.chunks_exact_mut(2 * half).zip(roots) {
            for_pairs(
                block,
                #[inline(always)]
                |low, high| {
                    let (low, turned) = (below(twice, low), times(high, root));
                    (low.wrapping_add(turned), low.wrapping_add(twice).wrapping_sub(turned))
                },
            );
        }
        half /= 2;
    }
}

/// It keeps numbers below 2M.
#[inline(always)]
fn join_up<M: Modulo>(values: &mut [u32], inverse_roots: &[Residue<M>]) {
    let twice = 2 * M::modulus();
    let mut half = LANES;
    while half < values.len() {
        for (block, &root) in values.chunks_exact_mut(2 * half).zip(inverse_roots) {
            for_pairs(
                block,
                #[inline(always)]
                |low, high| {
                    let difference = low.wrapping_add(twice).wrapping_sub(high);
                    (below(twice, low.wrapping_add(high)), times(difference, root))
                },
            );
        }
        half *= 2;
    }
}

/// Replaces each value of a block's lower half, and its like in the upper half.
#[inline(always)]
fn for_pairs(block: &mut [u32], butterfly: impl Fn(u32, u32) -> (u32, u32)) {
    let (lows, highs) = block.split_at_mut(block.len() / 2);
    for (lows, highs) in lows.chunks_exact_mut(LANES).zip(highs.chunks_exact_mut(LANES)) {
        let (mut new_lows, mut new_highs) = (lanes(lows), lanes(highs));
        for (low, high) in new_lows.iter_mut().zip(&mut new_highs) {
            (*low, *high) = butterfly(*low, *high);
        }
        lows.copy_from_slice(&new_lows);
        highs.copy_from_slice(&new_highs);
    }
}

/// A copy overlaps nothing, so the compiler keeps it in one vector register.
#[inline(always)]
fn lanes(chunk: &[u32]) -> [u32; LANES] {
    let mut copy = [0; LANES];
    copy.copy_from_slice(chunk);
    copy
}

/// Multiplies each block of `a` by that of `b`, modulo x⁸ - r or x⁸ + r, and by `scale`.
#[inline(always)]
fn multiply_blocks<M: Modulo>(a: &mut [u32], b: &[u32], roots: &[Residue<M>], scale: Residue<M>) {
    let (modulus, high_scale) = (M::modulus(), scale * (1_u64 << 32));
    let reduced = |number: u32| below(modulus, below(2 * modulus, number));
    for (block, (a, b)) in a.chunks_exact_mut(LANES).zip(b.chunks_exact(LANES)).enumerate() {
        let root = if block % 2 == 0 { roots[block / 2] } else { -roots[block / 2] };
        // A window of eight is `a` times a power of x, with what passes x⁸ wrapped round.
        let mut shifted = [0; 2 * LANES];
        for (lane, &term) in a.iter().enumerate() {
            shifted[lane] = times(term, root);
            shifted[LANES + lane] = below(2 * modulus, term);
        }
        // Eight products below 2M × M fit 64 bits, so each sum is reduced only once.
        let mut sums: [u64; LANES] = [0; LANES];
        for (degree, &factor) in b.iter().enumerate() {
            for (sum, &term) in sums.iter_mut().zip(&shifted[LANES - degree..]) {
                *sum = sum.wrapping_add(u64::from(term) * u64::from(reduced(factor)));
            }
        }
        for (term, &sum) in a.iter_mut().zip(&sums) {
            let (high, low) = (times((sum >> 32) as u32, high_scale), times(sum as u32, scale));
            *term = below(2 * modulus, high.wrapping_add(low));
        }
    }
}
