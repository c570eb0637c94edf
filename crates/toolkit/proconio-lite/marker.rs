//! Types that say how to read a token.

use super::integers::Reader;
use super::source::{Readable, Source};
use std::io::BufRead;
use std::marker::PhantomData;

/// A token as `Vec<char>`.
pub enum Chars {}

impl Readable for Chars {
    type Output = Vec<char>;
    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<char> {
        String::read(source).chars().collect()
    }
}

/// A token as `Vec<u8>`.
pub enum Bytes {}

impl Readable for Bytes {
    type Output = Vec<u8>;
    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<u8> {
        String::read(source).into()
    }
}

/// A 1-based `usize`, made 0-based.
pub enum Usize1 {}

impl Readable for Usize1 {
    type Output = usize;
    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        let number = Reader::<usize>(PhantomData).read(source);
        number.checked_sub(1).expect("cannot read `0` as Usize1")
    }
}

/// A 1-based `isize`, made 0-based.
pub enum Isize1 {}

impl Readable for Isize1 {
    type Output = isize;
    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
        let number = Reader::<isize>(PhantomData).read(source);
        number.checked_sub(1).expect("cannot read `isize::MIN` as Isize1")
    }
}
