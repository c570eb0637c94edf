//! What the snippets on suffixes and palindromes take as a letter: a byte, a `char` or an integer.
//!
//! - Known as: alphabet trait.
//! - Needs: at most 64 bits.
//! - Time: O(1).
//! - Proven on: yosupo-suffixarray.

/// An item of a text.
pub trait Letter: Copy + Ord + Default {
    /// A number that orders the letters as they order themselves.
    fn code(self) -> u64;
}

macro_rules! letter {
    ($($kind:ty: $offset:expr),*) => {$(
        impl Letter for $kind {
            #[inline]
            fn code(self) -> u64 {
                (self as u64).wrapping_add($offset)
            }
        }
    )*};
}
letter!(u8: 0, u16: 0, u32: 0, u64: 0, usize: 0, char: 0, bool: 0);
letter!(i8: 1 << 63, i16: 1 << 63, i32: 1 << 63, i64: 1 << 63, isize: 1 << 63);
