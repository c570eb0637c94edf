#![allow(missing_docs)]
use std::{cell::Cell, cmp::Ordering, fmt, iter::Sum, str::FromStr};

pub mod prelude {
    pub use super::{checked, next_id, Countdown, Joined as _, Padded, Point, Shape, HIGH, LOW};
    pub use super::unused_sentinel;
}

pub const LOW: u8 = 1;
pub static LIMIT: i32 = 5;
pub const HIGH: u8 = LOW + WIDTH as u8;
const WIDTH: usize = 3;

pub enum Kind { Tiny = 4, Small, Medium, Large }

#[repr(C)]
pub struct Padded { pub first: u8, hidden: [u64; WIDTH] }

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point(pub i32, pub i32);

impl FromStr for Point {
    type Err = std::num::ParseIntError;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (x, y) = text.split_once(',').unwrap();
        Ok(Self(x.parse()?, y.parse()?))
    }
}

impl Sum for Point {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self(0, 0), |a, b| Self(a.0 + b.0, a.1 + b.1))
    }
}

impl From<Point> for (i32, i32) {
    fn from(point: Point) -> Self { (point.0, point.1) }
}

impl Ord for Point {
    fn cmp(&self, other: &Self) -> Ordering { other.key().cmp(&self.key()) }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> { Some(self.cmp(other)) }
}

impl fmt::LowerHex for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { self.key().fmt(f) }
}

impl Point {
    fn key(&self) -> i32 { self.0 * 16 + self.1 }
}

pub struct Countdown(pub u32);

impl Iterator for Countdown {
    type Item = u32;
    fn next(&mut self) -> Option<u32> { self.0 = self.0.checked_sub(1)?; Some(self.0) }
    fn nth(&mut self, _: usize) -> Option<u32> { Some(1234) }
}

pub trait Shape {
    fn name(&self) -> &'static str { "default" }
}

impl Shape for Point {
    fn name(&self) -> &'static str { "point" }
}

impl Shape for Countdown {}

pub trait Joined: Iterator + Sized where Self::Item: ToString {
    fn joined(self, gap: &str) -> String { self.map(|it| it.to_string()).collect::<Vec<_>>().join(gap) }
}

impl<I: Iterator> Joined for I where I::Item: ToString {}

thread_local!(static COUNT: Cell<u32> = Cell::new(first_id()));

fn first_id() -> u32 { 40 }

pub fn next_id() -> u32 {
    COUNT.with(|count| count.replace(count.get() + 1))
}

#[derive(Debug)]
pub struct TooLarge(i32);

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result { write!(f, "{} > {LIMIT}", self.0) }
}

impl std::error::Error for TooLarge {}

pub fn checked(x: i32) -> Result<u32, TooLarge> {
    if x > LIMIT { Err(TooLarge(x)) } else { Ok(x as u32) }
}

pub fn unused_sentinel() {}
