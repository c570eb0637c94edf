//! Modular integers, which mix with plain ones, and work with `sum`, `Output` and `input!`.
//!
//! `runtime_modulus` adds `MintDyn`, for a modulus from the input. A bare literal on the left hides
//! the result's type from a method call, so write `(1_i64 - p).pow(n)`.
//!
//! - Known as: modint, modular arithmetic, finite field.
//! - Needs: a modulus from 1 to 2³¹. A divisor must be coprime to it, or it panics.
//! - Time: O(1), but O(log) for a power, an inverse or a division. `*=` is the quickest product.
//! - Proven on: yosupo-range-affine-range-sum, yosupo-convolution-mod-1000000007.
//!
//! ```
//! use snippets::{Mint, Mint998};
//!
//! let half = Mint998::new(1) / 2;
//! assert_eq!((half * 4 - 3).value(), 998_244_352);
//! assert_eq!((1..=4).map(Mint::<7>::new).product::<Mint<7>>().pow(2), 2);
//! ```

use super::power::power;
use super::whole::Whole;
use std::convert::{TryFrom, TryInto};
use std::fmt;
use std::iter::{Product, Sum};
use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

pub use super::modulus::{Fixed, Modulo};

/// An integer modulo `M`.
pub type Mint<const M: u32> = Residue<Fixed<M>>;
/// An integer modulo 998244353.
pub type Mint998 = Mint<998_244_353>;
/// An integer modulo 10⁹ + 7.
pub type Mint107 = Mint<1_000_000_007>;

/// A number below the modulus that `M` stands for. Its default is zero.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Residue<M>(pub(super) u32, pub(super) PhantomData<M>);

impl<M: Modulo> Residue<M> {
    /// The residue of any integer, a negative one too.
    #[inline]
    #[track_caller]
    pub fn new(value: impl Whole) -> Self {
        let wide = value.to_wide();
        let modulus = M::modulus();
        assert!(modulus != 0, "call `MintDyn::set_modulus` first");
        let rest = match (u64::try_from(wide), i64::try_from(wide)) {
            (Ok(unsigned), _) => M::reduce(unsigned),
            (_, Ok(signed)) => signed.rem_euclid(modulus.into()) as u32,
            _ => wide.rem_euclid(modulus.into()) as u32,
        };
        Self(rest, PhantomData)
    }

    /// The modulus.
    pub fn modulus() -> u32 {
        M::modulus()
    }

    /// The number in `0..modulus`.
    #[inline]
    pub fn value(self) -> u32 {
        self.0
    }

    /// The product that `*=` takes.
    #[inline]
    pub(super) fn scaled(self, factor: Self) -> Self {
        Self(M::scale(self.0, factor.0), PhantomData)
    }

    /// A power. A negative one is that of the inverse.
    #[track_caller]
    pub fn pow(self, exponent: impl Copy + TryInto<i128> + TryInto<u128>) -> Self {
        let times = |&a: &Self, &b: &Self| a * b;
        match TryInto::<i128>::try_into(exponent) {
            Ok(signed) if signed < 0 => power(self.inv(), signed.unsigned_abs(), 1.into(), times),
            _ => power(self, exponent, 1.into(), times),
        }
    }

    /// The number whose product with this one is 1.
    #[track_caller]
    pub fn inv(self) -> Self {
        // Euclid's algorithm. Each is a remainder, with the multiple of this number that equals it.
        let (mut last, mut next) = ((M::modulus(), 0_i64), (self.0, 1));
        while next.0 != 0 {
            (last, next) = (next, (last.0 % next.0, last.1 - i64::from(last.0 / next.0) * next.1));
        }
        assert!(last.0 == 1, "{} has no inverse modulo {}", self, M::modulus());
        Self::new(last.1)
    }
}

impl<M: Modulo, T: Whole> From<T> for Residue<M> {
    #[inline]
    #[track_caller]
    fn from(value: T) -> Self {
        Self::new(value)
    }
}

impl<M: Modulo> From<&Self> for Residue<M> {
    #[inline]
    fn from(residue: &Self) -> Self {
        *residue
    }
}

impl<M: Modulo, T: Whole> PartialEq<T> for Residue<M> {
    fn eq(&self, other: &T) -> bool {
        self.0 == Self::new(*other).0
    }
}

impl<M: Modulo, T: Into<Self>> Add<T> for Residue<M> {
    type Output = Self;
    #[inline]
    fn add(self, other: T) -> Self {
        Self(M::reduce_once(self.0.wrapping_add(other.into().0)), PhantomData)
    }
}

impl<M: Modulo, T: Into<Self>> Sub<T> for Residue<M> {
    type Output = Self;
    #[inline]
    fn sub(self, other: T) -> Self {
        let (difference, has_wrapped) = self.0.overflowing_sub(other.into().0);
        let correction = if has_wrapped { M::modulus() } else { 0 };
        Self(difference.wrapping_add(correction), PhantomData)
    }
}

impl<M: Modulo, T: Into<Self>> Mul<T> for Residue<M> {
    type Output = Self;
    #[inline]
    fn mul(self, other: T) -> Self {
        Self(M::reduce(u64::from(self.0) * u64::from(other.into().0)), PhantomData)
    }
}

impl<M: Modulo, T: Into<Self>> Div<T> for Residue<M> {
    type Output = Self;
    #[track_caller]
    fn div(self, other: T) -> Self {
        self.mul(other.into().inv())
    }
}

impl<M: Modulo> Neg for Residue<M> {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::default() - self
    }
}

/// This is quicker than `*` where the factor stays the same, or is known before the value is.
impl<M: Modulo, T: Into<Self>> MulAssign<T> for Residue<M> {
    #[inline]
    fn mul_assign(&mut self, factor: T) {
        *self = self.scaled(factor.into());
    }
}

macro_rules! assigning {
    ($assigning:ident $assign:ident, $operator:tt) => {
        impl<M: Modulo, T: Into<Self>> $assigning<T> for Residue<M> {
            #[inline]
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = *self $operator other;
            }
        }
    };
}
assigning!(AddAssign add_assign, +);
assigning!(SubAssign sub_assign, -);
assigning!(DivAssign div_assign, /);

impl<M: Modulo, T: Into<Self>> Sum<T> for Residue<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        // 64 bits hold 2³³ terms, so one reduction does for all.
        let total: u64 = terms.map(|term| u64::from(term.into().0)).sum();
        Self(M::reduce(total), PhantomData)
    }
}

impl<M: Modulo, T: Into<Self>> Product<T> for Residue<M> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.map(T::into).fold(Self::new(1), Self::scaled)
    }
}

impl<M: Modulo> fmt::Display for Residue<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.value(), formatter)
    }
}

impl<M: Modulo> fmt::Debug for Residue<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

// Other snippets do without the rest.

/// An operator with a reference or a plain integer on its left.
macro_rules! other_forms {
    ($operator:ident $method:ident: $($plain:ty)*) => {
        impl<M: Modulo, T: Into<Residue<M>>> $operator<T> for &Residue<M> {
            type Output = Residue<M>;
            #[inline]
            #[track_caller]
            fn $method(self, other: T) -> Residue<M> {
                $operator::$method(*self, other)
            }
        }

        $(impl<M: Modulo> $operator<Residue<M>> for $plain {
            type Output = Residue<M>;
            #[inline]
            #[track_caller]
            fn $method(self, other: Residue<M>) -> Residue<M> {
                $operator::$method(Residue::new(self), other)
            }
        })*
    };
}
other_forms!(Add add: i32 i64 u32 u64 usize);
other_forms!(Sub sub: i32 i64 u32 u64 usize);
other_forms!(Mul mul: i32 i64 u32 u64 usize);
other_forms!(Div div: i32 i64 u32 u64 usize);

impl<M: Modulo> std::str::FromStr for Residue<M> {
    type Err = std::num::ParseIntError;
    #[inline]
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<i64>().map(Self::new).or_else(|why| {
            // A number of any length is read a digit at a time.
            let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
            let append = |sum: Self, digit: char| Some(sum * 10 + digit.to_digit(10)?);
            let size = digits.chars().try_fold(Self::new(0), append).filter(|_| !digits.is_empty());
            size.map(|size| if text.starts_with('-') { -size } else { size }).ok_or(why)
        })
    }
}
