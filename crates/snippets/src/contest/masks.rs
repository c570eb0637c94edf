//! Walks over bit masks: the submasks of one, its bits, and all of one size.
//!
//! - Known as: subset enumeration, bitmask DP, Gosper's hack.
//! - Needs: fewer bits than a `usize` has, for `masks_of_size`, or it panics.
//! - Time: O(1) a mask. The submasks of all masks of n bits are 3ⁿ.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::{masks_of_size, set_bits, submasks};
//!
//! assert_eq!(submasks(0b101).collect::<Vec<_>>(), [0b101, 0b100, 0b001, 0]);
//! assert_eq!(set_bits(0b101).collect::<Vec<_>>(), [0, 2]);
//! assert_eq!(masks_of_size(3, 2).collect::<Vec<_>>(), [0b011, 0b101, 0b110]);
//! ```

use std::iter::successors;

/// All submasks, descending from the mask itself to 0.
#[inline]
pub fn submasks(mask: usize) -> impl Iterator<Item = usize> {
    successors(Some(mask), move |last| Some(last.checked_sub(1)? & mask))
}

/// The indices of a mask's ones, ascending.
#[inline]
pub fn set_bits(mask: usize) -> impl Iterator<Item = usize> {
    let rests = successors(Some(mask), |rest| Some(rest & rest.checked_sub(1)?));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// All masks of `bits` bits with so many ones, ascending.
#[track_caller]
pub fn masks_of_size(bits: usize, ones: usize) -> impl Iterator<Item = usize> {
    assert!(bits < usize::BITS as usize, "{} bits are too many for a mask", bits);
    let next = move |&mask: &usize| {
        if mask == 0 || mask >> bits != 0 {
            return None;
        }
        // The lowest run of ones carries its top one up, and the rest of it falls to the bottom.
        let zeros = mask.trailing_zeros();
        let carried = mask + (1 << zeros);
        let run = (mask & !carried) >> zeros;
        Some(carried | (run >> 1))
    };
    let first = (ones <= bits).then(|| (1 << ones) - 1);
    successors(first, next).take_while(move |mask| mask >> bits == 0)
}
