//! Up to 16 small values in one integer, so that a board is copied, compared and hashed at once.
//!
//! - Known as: nibbles, board in an integer.
//! - Needs: places and values below 16. Any other panics.
//! - Time: O(1) an operation.
//! - Proven on: luogu-p1379, acwing-179, aoj-alds1-13-c.
//!
//! ```
//! let board = snippets::Packed::new(&[3, 0, 7]).swapped(0, 1);
//! assert_eq!((board.get(1), board.find(0), board.with(2, 9).get(2)), (3, 0, 9));
//! ```

use std::fmt::{self, Debug};

/// Sixteen values of four bits, the first in the lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Packed(pub u64);

impl Packed {
    /// Packs the values. The places after them hold 0.
    #[track_caller]
    pub fn new(values: &[usize]) -> Self {
        let mut packed = Self(0);
        for (at, &value) in values.iter().enumerate() {
            packed = packed.with(at, value);
        }
        packed
    }

    /// The value at a place.
    #[inline]
    #[track_caller]
    pub fn get(self, at: usize) -> usize {
        assert!(at < 16, "the place {} is too large to pack", at);
        (self.0 >> (4 * at)) as usize & 15
    }

    /// A copy with one value changed.
    #[inline]
    #[track_caller]
    pub fn with(self, at: usize, value: usize) -> Self {
        assert!(value < 16, "the value {} is too large to pack", value);
        let change = (self.get(at) ^ value) as u64;
        Self(self.0 ^ (change << (4 * at)))
    }

    /// A copy with two values exchanged.
    #[inline]
    #[track_caller]
    pub fn swapped(self, a: usize, b: usize) -> Self {
        self.with(a, self.get(b)).with(b, self.get(a))
    }

    /// How many places come before the first that holds `value`, so all 16 if none does.
    ///
    /// Every other method panics at the place 16.
    #[inline]
    pub fn find(self, value: usize) -> usize {
        const ONES: u64 = 0x1111_1111_1111_1111;
        if value >= 16 {
            return 16;
        }
        // All places at once: the match becomes 0, and is the first to borrow from its top bit.
        let differences = self.0 ^ (ONES * value as u64);
        let borrows = differences.wrapping_sub(ONES) & !differences & (ONES << 3);
        borrows.trailing_zeros() as usize / 4
    }
}

impl Debug for Packed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries((0..16).map(|at| self.get(at))).finish()
    }
}
