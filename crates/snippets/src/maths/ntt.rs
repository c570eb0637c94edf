//! The number-theoretic transform, which multiplies polynomials modulo a friendly prime.
//!
//! A block of coefficients is a polynomial modulo x^2h - r². Each level splits it into its
//! remainders modulo x^h - r and x^h + r. It stops at blocks of eight, which fill a vector
//! register, and multiplies those directly. Solutions call `convolve`.
//!
//! - Needs: a modulus with a root of unity of order `len / 8`. Without one it gives `None`.
//! - Time: O(n log n), with AVX2 where there is any.
//! - Proven on: yosupo-convolution-mod.
//!
//! ```
//! use snippets::{ntt::cyclic_product, Mint998};
//!
//! let one_plus_x = [Mint998::new(1); 2];
//! assert_eq!(cyclic_product(&one_plus_x, &one_plus_x, 16).unwrap()[..4], [1, 2, 1, 0]);
//! ```

use super::avx2::vectorised;
use super::mint::Residue;
use super::reduction::Reduction;

const LANES: usize = 8;

/// The product modulo x^len - 1. `len` is a power of two from 16 on, and at least either length.
#[track_caller]
pub fn cyclic_product<R: Reduction>(
    a: &[Residue<R>],
    b: &[Residue<R>],
    len: usize,
) -> Option<Vec<Residue<R>>> {
    let fits = len.is_power_of_two() && len >= a.len().max(b.len()).max(2 * LANES);
    assert!(fits, "{} is no power of two that holds both factors, and 16", len);
    let blocks = len / LANES;
    let root = root_of_unity::<R>(blocks)?;
    let (roots, inverse_roots) =
        (roots_of_blocks(root, blocks), roots_of_blocks(root.inv(), blocks));
    // Each level of the way back doubles the result.
    let scale = Residue::<R>::new(blocks).inv();
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    a.resize(len, Residue::default());
    b.resize(len, Residue::default());
    vectorised(
        #[inline(always)]
        || {
            split_down(&mut a, &roots);
            split_down(&mut b, &roots);
            multiply_blocks(&mut a, &b, &roots);
            join_up(&mut a, &inverse_roots);
            for value in &mut a {
                *value *= scale;
            }
        },
    );
    Some(a)
}

/// A number whose power `order / 2` is -1.
fn root_of_unity<R: Reduction>(order: usize) -> Option<Residue<R>> {
    let units = R::modulus() as usize - 1;
    if units == 0 || units % order != 0 {
        return None;
    }
    // Modulo a prime, half of all numbers lead to one.
    let mut candidates = (2..100).map(|base| Residue::<R>::new(base).pow(units / order));
    candidates.find(|root| root.pow(order / 2) == -1)
}

/// The r of the k-th block of any level: the root's powers, in bit-reversed order.
fn roots_of_blocks<R: Reduction>(root: Residue<R>, blocks: usize) -> Vec<Residue<R>> {
    let mut roots = vec![Residue::new(1)];
    while roots.len() < blocks / 2 {
        let step = root.pow(blocks / 4 / roots.len());
        let next: Vec<Residue<R>> = roots.iter().map(|&earlier| earlier * step).collect();
        roots.extend(next);
    }
    roots
}

#[inline(always)]
fn split_down<R: Reduction>(values: &mut [Residue<R>], roots: &[Residue<R>]) {
    let mut half = values.len() / 2;
    while half >= LANES {
        for (block, &root) in values.chunks_exact_mut(2 * half).zip(roots) {
            for_pairs(
                block,
                #[inline(always)]
                |low, high| {
                    let turned = high * root;
                    (low + turned, low - turned)
                },
            );
        }
        half /= 2;
    }
}

#[inline(always)]
fn join_up<R: Reduction>(values: &mut [Residue<R>], inverse_roots: &[Residue<R>]) {
    let mut half = LANES;
    while half < values.len() {
        for (block, &root) in values.chunks_exact_mut(2 * half).zip(inverse_roots) {
            for_pairs(
                block,
                #[inline(always)]
                |low, high| (low + high, (low - high) * root),
            );
        }
        half *= 2;
    }
}

/// Replaces each value of a block's lower half, and its like in the upper half.
#[inline(always)]
fn for_pairs<T: Copy>(block: &mut [T], butterfly: impl Fn(T, T) -> (T, T)) {
    let (lows, highs) = block.split_at_mut(block.len() / 2);
    for (lows, highs) in lows.chunks_exact_mut(LANES).zip(highs.chunks_exact_mut(LANES)) {
        for lane in 0..LANES {
            (lows[lane], highs[lane]) = butterfly(lows[lane], highs[lane]);
        }
    }
}

/// Multiplies each block of `a` by that of `b`, modulo x⁸ - r or x⁸ + r.
#[inline(always)]
fn multiply_blocks<R: Reduction>(a: &mut [Residue<R>], b: &[Residue<R>], roots: &[Residue<R>]) {
    for (block, (a, b)) in a.chunks_exact_mut(LANES).zip(b.chunks_exact(LANES)).enumerate() {
        let root = if block % 2 == 0 { roots[block / 2] } else { -roots[block / 2] };
        // A window of eight is `a` times a power of x, with what passes x⁸ wrapped round.
        let mut shifted = [Residue::default(); 2 * LANES];
        for lane in 0..LANES {
            shifted[lane] = a[lane] * root;
            shifted[LANES + lane] = a[lane];
        }
        let mut sums = [Residue::default(); LANES];
        for degree in 0..LANES {
            for lane in 0..LANES {
                sums[lane] += shifted[LANES - degree + lane] * b[degree];
            }
        }
        a.copy_from_slice(&sums);
    }
}
