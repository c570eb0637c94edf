//! Sums over the subsets or supersets of each mask, and convolution by xor.
//!
//! Folding with `+` and then with `-` gives the values back. So an or-convolution is two folds
//! over subsets, a product at each mask, and a fold with `-`. With supersets, it is one by and.
//!
//! - Known as: SOS DP, zeta and Möbius transform, Walsh–Hadamard, FWHT, subset sums.
//! - Needs: a length that is a power of two. The xor convolution needs an odd modulus, or signed
//!   integers that hold its terms times the length.
//! - Time: O(n log n).
//! - Proven on: yosupo-bitwise-xor-convolution.
//!
//! ```
//! let mut values = [1, 2, 4, 8];
//! snippets::fold_subsets(&mut values, |a, b| a + b);
//! assert_eq!(values, [1, 3, 5, 15]);
//! assert_eq!(snippets::xor_convolve(&[1, 2], &[3, 4]), [11, 10]);
//! ```

use super::arithmetic::{scaled, unity, Field};
use super::avx2::vectorised;

/// So many values stay in the cache while they take all their low bits.
const CACHED: usize = 1 << 12;

/// Makes each value the fold of those at the subsets of its index.
#[track_caller]
pub fn fold_subsets<T: Copy>(values: &mut [T], combine: impl Fn(T, T) -> T) {
    for_each_bit(values, |without, with| (without, combine(with, without)));
}

/// Makes each value the fold of those at the supersets of its index.
#[track_caller]
pub fn fold_supersets<T: Copy>(values: &mut [T], combine: impl Fn(T, T) -> T) {
    for_each_bit(values, |without, with| (combine(without, with), with));
}

/// Term k is the sum of `a[i] * b[i ^ k]`.
#[track_caller]
pub fn xor_convolve<T: Copy + Field>(a: &[T], b: &[T]) -> Vec<T> {
    assert!(a.len() == b.len(), "the lengths {} and {} differ", a.len(), b.len());
    let hadamard = |without: T, with: T| (without + with, without - with);
    let (mut a, mut b) = (a.to_vec(), b.to_vec());
    for_each_bit(&mut a, hadamard);
    for_each_bit(&mut b, hadamard);
    vectorised(
        #[inline(always)]
        || a.iter_mut().zip(b).for_each(|(a, b)| *a *= b),
    );
    for_each_bit(&mut a, hadamard);

    // A modular division is slow, and an integer has no reciprocal.
    let len = (0..a.len().ilog2()).fold(unity(), |power: T, _| power + power);
    let reciprocal = unity::<T>() / len;
    let has_reciprocal = reciprocal != T::default();
    let divided = |term: T| if has_reciprocal { scaled(term, reciprocal) } else { term / len };
    a.into_iter().map(divided).collect()
}

/// For one bit after another, replaces each pair of values whose indices differ only there.
#[track_caller]
fn for_each_bit<T: Copy>(values: &mut [T], replace: impl Fn(T, T) -> (T, T)) {
    assert!(values.len().is_power_of_two(), "the length {} is no power of two", values.len());
    vectorised(
        #[inline(always)]
        || {
            for part in values.chunks_mut(CACHED) {
                // Short runs fill vector registers only if their length is a constant.
                for_each_pair(part, 0, &replace);
                for_each_pair(part, 1, &replace);
                for_each_pair(part, 2, &replace);
                for_each_pair(part, 3, &replace);
                for_each_pair(part, 4, &replace);
                for bit in 5..CACHED.ilog2() {
                    for_each_pair(part, bit, &replace);
                }
            }
            for bit in CACHED.ilog2()..values.len().ilog2() {
                for_each_pair(values, bit, &replace);
            }
        },
    );
}

#[inline(always)]
fn for_each_pair<T: Copy>(values: &mut [T], bit: u32, replace: impl Fn(T, T) -> (T, T)) {
    for block in values.chunks_exact_mut(2 << bit) {
        let (lows, highs) = block.split_at_mut(1 << bit);
        for (without, with) in lows.iter_mut().zip(highs) {
            (*without, *with) = replace(*without, *with);
        }
    }
}
