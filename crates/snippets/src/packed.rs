//! Up to 16 small values in one integer, so that a board is copied, compared and hashed at once.
//!
//! - Needs: places and values below 16.
//! - Time: O(1) an operation.
//! - Proven on: luogu-p1379, acwing-179, aoj-alds1-13-c.
//!
//! ```
//! let board = snippets::Packed::new(&[3, 0, 7]).swapped(0, 1);
//! assert_eq!((board.get(1), board.find(0), board.with(2, 9).get(2)), (3, 0, 9));
//! ```

/// Sixteen values of four bits, the first in the lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Packed(pub u64);

impl Packed {
    /// Packs the values. The places after them hold 0.
    pub fn new(values: &[usize]) -> Self {
        (0..values.len()).fold(Self(0), |packed, at| packed.with(at, values[at]))
    }

    /// The value at a place.
    #[inline]
    pub fn get(self, at: usize) -> usize {
        (self.0 >> (4 * at) & 15) as usize
    }

    /// A copy with one value changed.
    #[inline]
    pub fn with(self, at: usize, value: usize) -> Self {
        assert!(at < 16 && value < 16, "too large to pack");
        Self(self.0 ^ ((self.get(at) ^ value) as u64) << (4 * at))
    }

    /// A copy with two values exchanged.
    #[inline]
    pub fn swapped(self, a: usize, b: usize) -> Self {
        self.with(a, self.get(b)).with(b, self.get(a))
    }

    /// The first place that holds `value`, or 16. It tests all places at once.
    #[inline]
    pub fn find(self, value: usize) -> usize {
        let ones = u64::MAX / 15;
        let bits = self.0 ^ (ones * value as u64);
        (bits.wrapping_sub(ones) & !bits & ones << 3).trailing_zeros() as usize / 4
    }
}
