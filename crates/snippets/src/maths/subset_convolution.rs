//! Convolution over the ways to split each mask into two parts.
//!
//! Two masks are disjoint if their sizes add up to that of their union. So this is an or-convolution
//! with a table for each size. It takes the high bits one mask at a time, to keep the tables small.
//!
//! - Known as: disjoint union convolution, set power series, ranked zeta transform.
//! - Needs: a length that is a power of two. Plain integers must hold the product of the two lists'
//!   totals.
//! - Time: O(n log² n).
//! - Memory: the result, and about 3 MB.
//! - Proven on: yosupo-subset-convolution.
//!
//! ```
//! assert_eq!(snippets::subset_convolve(&[1, 2, 3, 4], &[5, 6, 7, 8]), [5, 16, 22, 60]);
//! ```

use super::arithmetic::{scaled, Ring};
use super::avx2::vectorised;
use super::masks::submasks;
use super::subsets::fold_subsets;

/// A table has a value for each mask of up to so many low bits.
const LOW_BITS: u32 = 13;

/// Term k is the sum of `a[i] * b[k ^ i]` over the submasks i of k.
#[track_caller]
pub fn subset_convolve<T: Copy + Ring>(a: &[T], b: &[T]) -> Vec<T> {
    assert!(a.len() == b.len(), "the lengths {} and {} differ", a.len(), b.len());
    assert!(a.len().is_power_of_two(), "the length {} is no power of two", a.len());
    let (bits, width) = (a.len().ilog2() as usize, a.len().min(1 << LOW_BITS));
    let sizes: Vec<usize> = (0..width).map(|low| low.count_ones() as usize).collect();
    let all_high = a.len() - width;
    // Parts with an odd number of further high bits count against a term.
    let mut totals = [vec![T::default(); a.len()], vec![T::default(); a.len()]];
    for high in submasks(all_high) {
        let [of_a, of_b] = [a, b].map(|values| folded_by_size(values, high, &sizes));
        let mut products = vec![T::default(); (bits + 1) * width];
        for (size, table) in products.chunks_mut(width).enumerate() {
            if size < high.count_ones() as usize {
                continue;
            }
            for (own, of_a) in of_a.chunks(width).enumerate().take(size + 1) {
                if let Some(of_b) = of_b.chunks(width).nth(size - own) {
                    add_products(table, of_a, of_b);
                }
            }
            fold_subsets(table, T::sub);
        }
        for more in submasks(all_high ^ high) {
            let tables = &products[(high | more).count_ones() as usize * width..];
            let terms = &mut totals[more.count_ones() as usize % 2][high | more..][..width];
            for (low, (term, size)) in terms.iter_mut().zip(&sizes).enumerate() {
                *term = *term + tables[size * width + low];
            }
        }
    }
    let [gains, losses] = totals;
    gains.into_iter().zip(losses).map(|(gain, loss)| gain - loss).collect()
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

fn add_products<T: Copy + Ring>(sums: &mut [T], a: &[T], b: &[T]) {
    vectorised(
        #[inline(always)]
        || sums.iter_mut().zip(a).zip(b).for_each(|((sum, &a), &b)| *sum = *sum + scaled(a, b)),
    );
}
