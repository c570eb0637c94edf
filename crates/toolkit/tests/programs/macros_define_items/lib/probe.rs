#![allow(missing_docs)]
use std::{marker::PhantomData, ops::Add};

#[macro_export]
macro_rules! chmax {
    ($best:expr, $value:expr) => { $best = $crate::probe::larger($best, $value) };
    ($best:expr, $value:expr, $($rest:expr),+) => {{
        $crate::chmax!($best, $value);
        chmax!($best, $($rest),+)
    }};
}

#[macro_export(local_inner_macros)]
macro_rules! newtype {
    ($name:ident, $inner:ty) => {
        #[derive(Clone, Copy)]
        pub struct $name(pub $inner);
        __operators!($name);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __operators {
    ($name:ident) => {
        impl ::core::ops::Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self { Self(self.0 + other.0) }
        }
        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {
                ::std::write!(f, "{} {}", self.0, ::std::stringify!($name))
            }
        }
    };
}

newtype!(Metres, i64);

pub fn larger<T: Ord>(a: T, b: T) -> T {
    a.max(b)
}

pub trait Zero {
    const ZERO: Self;
    fn zero() -> Self where Self: Sized { Self::ZERO }
}

macro_rules! zeros {
    ($($kind:ty),*) => { $(impl Zero for $kind { const ZERO: Self = 0; })* };
}
zeros!(i32, u64);

macro_rules! functions {
    ($module:ident: $($name:ident = $power:literal),*) => {
        pub mod $module { $(pub fn $name(n: u64) -> u64 { super::power(n, $power) })* }
    };
}
functions!(table: square = 2, cube = 3);

fn power(n: u64, exponent: u32) -> u64 {
    n.pow(exponent)
}

pub trait Monoid {
    type Value: Copy;
    const IDENTITY: Self::Value;
    fn join(a: Self::Value, b: Self::Value) -> Self::Value;
    fn fold(values: &[Self::Value]) -> Self::Value {
        values.iter().copied().fold(Self::IDENTITY, Self::join)
    }
}

pub struct Sum<T>(PhantomData<T>);

impl<T: Zero + Copy + Add<Output = T>> Monoid for Sum<T> {
    type Value = T;
    const IDENTITY: T = T::ZERO;
    fn join(a: T, b: T) -> T { a + b }
}

pub fn unused_sentinel() {}
