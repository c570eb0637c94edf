//! Exact fractions, which work with `sum`, `Matrix`, `Output` and `input!`.
//!
//! A plain integer may stand on the right of an operator. On the left, write `Fraction::from(1) - p`.
//!
//! - Known as: rational number, ratio, rational.
//! - Needs: a denominator that is not 0. A result, or a step to it, that does not fit an `i128`
//!   panics. A comparison never does.
//! - Time: O(log) an operation, for its gcd.
//! - Proven on: the random tests.
//!
//! ```
//! use snippets::Fraction;
//!
//! let sum = Fraction::new(1, 6) + Fraction::new(-4, 3) * 2;
//! assert_eq!((sum.numerator(), sum.denominator(), sum.floor()), (-5, 2, -3));
//! assert!(sum < 0 && sum.to_real() == -2.5 && sum.to_string() == "-5/2");
//! ```

use super::euclid::gcd;
use super::whole::Whole;
use std::cmp::Ordering;
use std::fmt;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// It is always in its lowest terms, with a positive denominator.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: i128,
    denominator: i128,
}

impl Fraction {
    /// From any two integers.
    #[track_caller]
    pub fn new(numerator: impl Whole, denominator: impl Whole) -> Self {
        let [numerator, denominator] = [numerator.to_wide(), denominator.to_wide()];
        assert!(denominator != 0, "a fraction is divided by 0");
        let divisor =
            gcd(fitted(Some(numerator)), fitted(Some(denominator))) * denominator.signum();
        Self { numerator: numerator / divisor, denominator: denominator / divisor }
    }

    /// The upper number, which has the sign.
    pub fn numerator(self) -> i128 {
        self.numerator
    }

    /// The lower number.
    pub fn denominator(self) -> i128 {
        self.denominator
    }

    /// The greatest integer that is not above it.
    pub fn floor(self) -> i128 {
        self.numerator.div_euclid(self.denominator)
    }

    /// The least integer that is not below it.
    pub fn ceil(self) -> i128 {
        -(-self).floor()
    }

    /// Without its sign.
    pub fn abs(self) -> Self {
        Self { numerator: self.numerator.abs(), ..self }
    }

    /// Its value, rounded.
    pub fn to_real(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

/// `MIN` is left out, so that every fraction can be negated.
#[track_caller]
fn fitted(result: Option<i128>) -> i128 {
    result.filter(|&result| result != i128::MIN).expect("the fraction does not fit an i128")
}

impl Default for Fraction {
    fn default() -> Self {
        Self::from(0)
    }
}

impl<T: Whole> From<T> for Fraction {
    #[track_caller]
    fn from(whole: T) -> Self {
        Self { numerator: fitted(Some(whole.to_wide())), denominator: 1 }
    }
}

impl From<&Self> for Fraction {
    fn from(fraction: &Self) -> Self {
        *fraction
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let across = |a: &Self, b: &Self| a.numerator.checked_mul(b.denominator);
        if let Some((own, others)) = across(self, other).zip(across(other, self)) {
            return own.cmp(&others);
        }
        // If the whole parts are equal, the reciprocals of the rests decide, and those are simpler.
        let rest = |of: &Self| of.numerator.rem_euclid(of.denominator);
        let flipped = |of: &Self| Self { numerator: of.denominator, denominator: rest(of) };
        self.floor().cmp(&other.floor()).then_with(|| match (rest(self), rest(other)) {
            (0, _) | (_, 0) => rest(self).cmp(&rest(other)),
            _ => flipped(other).cmp(&flipped(self)),
        })
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Whole> PartialEq<T> for Fraction {
    fn eq(&self, other: &T) -> bool {
        (self.numerator, self.denominator) == (other.to_wide(), 1)
    }
}

impl<T: Whole> PartialOrd<T> for Fraction {
    fn partial_cmp(&self, other: &T) -> Option<Ordering> {
        Some((self.floor(), self.denominator).cmp(&(other.to_wide(), 1)))
    }
}

impl Neg for Fraction {
    type Output = Self;
    fn neg(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }
}

impl<T: Into<Self>> Add<T> for Fraction {
    type Output = Self;
    #[track_caller]
    fn add(self, other: T) -> Self {
        let other = other.into();
        let shared = gcd(self.denominator, other.denominator);
        let own = fitted(self.numerator.checked_mul(other.denominator / shared));
        let others = fitted(other.numerator.checked_mul(self.denominator / shared));
        // Only a factor that both denominators have can cancel.
        let sum = Self::new(fitted(own.checked_add(others)), shared);
        let unshared = fitted((self.denominator / shared).checked_mul(other.denominator / shared));
        Self { denominator: fitted(sum.denominator.checked_mul(unshared)), ..sum }
    }
}

impl<T: Into<Self>> Sub<T> for Fraction {
    type Output = Self;
    #[track_caller]
    fn sub(self, other: T) -> Self {
        self.add(-other.into())
    }
}

impl<T: Into<Self>> Mul<T> for Fraction {
    type Output = Self;
    #[track_caller]
    fn mul(self, other: T) -> Self {
        let other = other.into();
        let one = Self::new(self.numerator, other.denominator);
        let two = Self::new(other.numerator, self.denominator);
        let numerator = fitted(one.numerator.checked_mul(two.numerator));
        Self { numerator, denominator: fitted(one.denominator.checked_mul(two.denominator)) }
    }
}

impl<T: Into<Self>> Div<T> for Fraction {
    type Output = Self;
    #[track_caller]
    fn div(self, other: T) -> Self {
        let other = other.into();
        self.mul(Self::new(other.denominator, other.numerator))
    }
}

macro_rules! assigning {
    ($($assigning:ident $assign:ident $method:ident),*) => {$(
        impl<T: Into<Self>> $assigning<T> for Fraction {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    )*};
}
assigning!(AddAssign add_assign add, SubAssign sub_assign sub);
assigning!(MulAssign mul_assign mul, DivAssign div_assign div);

impl<T: Into<Self>> Sum<T> for Fraction {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::from(0), Self::add)
    }
}

impl<T: Into<Self>> Product<T> for Fraction {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::from(1), Self::mul)
    }
}

/// As `-5/2`, or as `3` if it is whole.
impl fmt::Display for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.denominator {
            1 => write!(formatter, "{}", self.numerator),
            _ => write!(formatter, "{}/{}", self.numerator, self.denominator),
        }
    }
}

impl fmt::Debug for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// From `3`, `-5/2` or `-2.5`.
impl std::str::FromStr for Fraction {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let parts = || -> Option<(i128, i128)> {
            if let Some((above, below)) = text.split_once('/') {
                return Some((above.parse().ok()?, below.parse().ok()?));
            }
            let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
            let scale = 10_i128.checked_pow(decimals.len() as u32)?;
            let digits = [whole, decimals].concat().parse().ok();
            digits.filter(|_| !decimals.starts_with(['+', '-'])).zip(Some(scale))
        };
        match parts() {
            Some((above, below)) if below != 0 => Ok(Self::new(above, below)),
            _ => Err(format!("`{}` is no fraction that fits an i128", text)),
        }
    }
}
