use std::ops::{Add, Mul};

pub struct Metres(pub u32);

pub struct UnusedSentinel(pub u32);

/// An associated type of this name must not keep it.
pub struct Output(pub UnusedSentinel);

macro_rules! additions {
    ($($unit:ident),*) => {$(
        impl Add for $unit {
            type Output = Self;

            fn add(self, other: Self) -> Self::Output {
                Self(self.0 + other.0)
            }
        }
    )*};
}

additions!(Metres, UnusedSentinel);

// optional
impl Mul for Metres {
    type Output = u32;

    fn mul(self, unused_sentinel: Self) -> u32 {
        self.0 * unused_sentinel.0
    }
}
