pub trait Small {}

impl Small for u8 {}

impl Small for i32 {}

pub fn size_of_value<T: Small>(_: T) -> usize {
    std::mem::size_of::<T>()
}

pub trait Limit {
    const MOST: u32 = 10;
}

pub struct Narrow;

impl Limit for Narrow {}

pub struct Wide;

impl Limit for Wide {
    const MOST: u32 = 99;
}

pub struct List<T>(pub Vec<T>);

pub struct Pair(pub u8, pub u8);

impl List<Pair> {
    pub fn of_pairs() -> Self {
        Self(vec![Pair(1, 2), Pair(3, 4)])
    }
}

pub struct Single(pub u8);

impl From<u8> for List<Single> {
    fn from(only: u8) -> Self {
        Self(vec![Single(only)])
    }
}
