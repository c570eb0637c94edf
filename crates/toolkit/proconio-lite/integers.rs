//! The quick way to read integers: eight digits at a time, with no token in between.

use super::source::{Readable, Source};
use std::convert::{TryFrom, TryInto};
use std::io::BufRead;
use std::marker::PhantomData;
use std::ops::Deref;
use std::str::FromStr;

/// A type for which `parse` on plain digits gives the same as a conversion of their number.
pub trait Integer: FromStr {
    /// Whether to look for a minus sign, which delays each number a little. If not, a negative
    /// number is still read, but slowly.
    const HAS_SIGN: bool = false;
    /// That conversion, unless the number does not fit.
    fn from_number(number: i64) -> Option<Self>;
}

macro_rules! integers {
    ($($kind:ty)*) => {$(
        impl Integer for $kind {
            const HAS_SIGN: bool = Self::MIN != 0;
            fn from_number(number: i64) -> Option<Self> {
                Self::try_from(number).ok()
            }
        }
    )*};
}
integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

#[cfg(feature = "mint")]
impl<M: snippets::mint::Modulo> Integer for snippets::mint::Residue<M> {
    fn from_number(number: i64) -> Option<Self> {
        Some(Self::new(number))
    }
}

/// What the macros read with. It has `read` only for an `Integer`, under any name. For another
/// type, Rust goes on through `Deref` to that of `AnyReader`.
pub struct Reader<T>(pub PhantomData<T>);

pub struct AnyReader<T>(PhantomData<T>);

impl<T: Integer> Reader<T> {
    /// The same as `T::read`, which it leaves every unusual token to.
    #[inline(always)]
    #[track_caller]
    pub fn read<R: BufRead>(&self, source: &mut impl Source<R>) -> T {
        match source.next_integer() {
            Some(value) => value,
            None => T::read(source),
        }
    }
}

impl<T> Deref for Reader<T> {
    type Target = AnyReader<T>;
    fn deref(&self) -> &AnyReader<T> {
        &AnyReader(PhantomData)
    }
}

impl<T> AnyReader<T> {
    #[track_caller]
    pub fn read<R: BufRead>(&self, source: &mut impl Source<R>) -> T::Output
    where
        T: Readable,
    {
        T::read(source)
    }
}

/// The number that a text starts with, and its length, if it is a whole token and plain. Plain
/// means up to 19 digits, whose value fits an `i64`.
#[inline(always)]
pub fn plain_number<T: Integer>(text: &[u8]) -> Option<(T, usize)> {
    let start = usize::from(T::HAS_SIGN && *text.first()? == b'-');
    let (size, length) = leading_number(&text[start..])?;
    if text[start + length] > b' ' || !(1..=19).contains(&length) {
        return None;
    }
    let size = i64::try_from(size).ok()?;
    Some((T::from_number(if start == 1 { -size } else { size })?, start + length))
}

/// The value of the digits that a text starts with, and how many they are. Each branch is one that
/// the processor guesses well, so it can start on the next number before it is done with this one.
///
/// The shift drops what follows a short number, and puts zeros before it. With no digits it fails.
#[inline(always)]
fn leading_number(text: &[u8]) -> Option<(u64, usize)> {
    let (first, count) = eight_digits(text)?;
    if count == 1 {
        return Some((first & 0xff, 1));
    }
    if count < 8 {
        return Some((value_of(first.checked_shl(64 - 8 * count)?), count as usize));
    }
    let (mut value, mut length) = match eight_digits(&text[8..])? {
        (second, 8) => (value_of(first) * 100_000_000 + value_of(second), 16),
        _ => (value_of(first), 8),
    };
    while let digit @ b'0'..=b'9' = *text.get(length)? {
        value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
        length += 1;
    }
    Some((value, length))
}

/// Eight bytes as digits, the first in the lowest byte, and how many come before one that is none.
/// After the xor only a digit is below 10, and so still below 16 after adding 6.
#[inline(always)]
fn eight_digits(text: &[u8]) -> Option<(u64, u32)> {
    let word = u64::from_le_bytes(text.get(..8)?.try_into().ok()?) ^ 0x3030_3030_3030_3030;
    let others = (word | word.wrapping_add(0x0606_0606_0606_0606)) & 0xf0f0_f0f0_f0f0_f0f0;
    Some((word, others.trailing_zeros() / 8))
}

/// Each product adds every group of digits, times its weight, to the group after it.
#[inline(always)]
fn value_of(digits: u64) -> u64 {
    let twos = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul((10_000 << 32) + 1) >> 32
}
