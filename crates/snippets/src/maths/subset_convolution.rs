//! Convolution over the ways to split each mask into two parts.
//!
//! Two masks are disjoint if their sizes add up to that of their union. So this is an or-convolution
//! with a table for each size. It takes the high bits one mask at a time, to keep the tables small.
//!
//! - Known as: disjoint union convolution, set power series, ranked zeta transform.
//! - Needs: a length that is a power of two. Plain integers must be signed, and hold the length times
//!   the product of the two lists' totals.
//! - Time: O(n log² n).
//! - Memory: the result, and a million numbers more.
//! - Proven on: yosupo-subset-convolution.
//!
//! ```
//! assert_eq!(snippets::subset_convolve(&[1, 2, 3, 4], &[5, 6, 7, 8]), [5, 16, 22, 60]);
//! ```

use super::arithmetic::{scaled, Ring};
use super::avx2::vectorised;
use super::masks::submasks;
use super::subsets::fold_subsets;
use std::ops::Neg;

/// A table has a value for each mask of up to so many low bits.
const LOW_BITS: u32 = 14;

/// So many masks are multiplied side by side.
const LANES: usize = 8;

/// Term k is the sum of `a[i] * b[k ^ i]` over the submasks i of k.
#[track_caller]
pub fn subset_convolve<T: Copy + Ring + Neg<Output = T>>(a: &[T], b: &[T]) -> Vec<T> {
    assert!(a.len() == b.len(), "the lengths {} and {} differ", a.len(), b.len());
    assert!(a.len().is_power_of_two(), "the length {} is no power of two", a.len());
    if a.len() < LANES {
        let padded = |values: &[T]| [values, &vec![T::default(); values.len()]].concat();
        return subset_convolve(&padded(a), &padded(b))[..a.len()].to_vec();
    }
    let (bits, width) = (a.len().ilog2() as usize, a.len().min(1 << LOW_BITS));
    let sizes: Vec<usize> = (0..width).map(|low| low.count_ones() as usize).collect();
    let all_high = a.len() - width;
    let mut result = vec![T::default(); a.len()];
    for high in submasks(all_high) {
        let [of_a, of_b] = [a, b].map(|values| folded_by_size(values, high, &sizes));
        let mut products = vec![T::default(); (bits + 1) * width];
        vectorised(
            #[inline(always)]
            || multiply(&of_a, &of_b, &mut products, high, width),
        );
        products.chunks_mut(width).for_each(|table| fold_subsets(table, T::sub));
        // The way back for the high bits: an odd number of further ones counts against a term.
        for more in submasks(all_high ^ high) {
            let tables = &products[(high | more).count_ones() as usize * width..];
            for (low, (term, size)) in result[high | more..].iter_mut().zip(&sizes).enumerate() {
                let part = tables[size * width + low];
                *term = *term + if more.count_ones() % 2 == 0 { part } else { -part };
            }
        }
    }
    result
}

/// A table for each size. For each low mask, it sums the values of that size within it and `high`.
fn folded_by_size<T: Copy + Ring>(values: &[T], high: usize, sizes: &[usize]) -> Vec<T> {
    let width = sizes.len();
    let mut tables = vec![T::default(); (high.count_ones() + width.ilog2() + 1) as usize * width];
    for part in submasks(high) {
        let tables = &mut tables[part.count_ones() as usize * width..];
        for (low, (&value, size)) in values[part..].iter().zip(sizes).enumerate() {
            tables[size * width + low] = tables[size * width + low] + value;
        }
    }
    tables.chunks_mut(width).for_each(|table| fold_subsets(table, T::add));
    tables
}

/// At each mask, multiplies the tables' entries as polynomials in the size.
#[inline(always)]
fn multiply<T: Copy + Ring>(of_a: &[T], of_b: &[T], products: &mut [T], high: usize, width: usize) {
    let largest = products.len() / width - 1;
    for start in (0..width).step_by(LANES) {
        // Within these masks, no part is larger than `most`, and no term reads a size below `least`.
        let least = (high | start).count_ones() as usize;
        let most = least + LANES.ilog2() as usize;
        let (mut others, mut sums) = ([[T::default(); LANES]; 32], [[T::default(); LANES]; 32]);
        for (size, other) in others[..=most].iter_mut().enumerate() {
            other.copy_from_slice(&of_b[size * width + start..][..LANES]);
        }
        for own in 0..=most {
            let factors = &of_a[own * width + start..][..LANES];
            let sums = sums[own..=largest].iter_mut().zip(&others[..=most]);
            for (sum, other) in sums.skip(least.saturating_sub(own)) {
                // Without this, the compiler takes its lanes across the loop.
                std::hint::black_box(());
                *sum = std::array::from_fn(|lane| sum[lane] + scaled(other[lane], factors[lane]));
            }
        }
        for (size, sum) in sums[..=largest].iter().enumerate().skip(least) {
            products[size * width + start..][..LANES].copy_from_slice(sum);
        }
    }
}
