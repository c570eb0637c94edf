//! A quicker way than `parse` to read the integers of an array, where most of an input's time goes.

use super::source::{once::OnceSource, Readable, Source};
use std::{convert::TryFrom, io::BufRead, str::FromStr};

/// The same as `T::read`, which it leaves every unusual token to.
#[inline(always)]
#[track_caller]
pub fn read<T: FromStr + TryFrom<i64>, R: BufRead>(source: &mut impl Source<R>) -> T {
    let token = source.next_token().unwrap_or("");
    match plain(token.as_bytes()).map(T::try_from) {
        Some(Ok(value)) => value,
        _ => T::read(&mut OnceSource::from(token)),
    }
}

/// Up to 18 digits, which cannot overflow. It has no branch on the sign.
#[inline(always)]
fn plain(token: &[u8]) -> Option<i64> {
    let negative = *token.first()? == b'-';
    let digits = &token[negative as usize..];
    if !(1..=18).contains(&digits.len()) {
        return None;
    }
    let mut value = 0;
    for digit in digits.iter().map(|&byte| byte as i64 ^ 48) {
        if digit > 9 {
            return None;
        }
        value = value * 10 + digit;
    }
    // An unsigned type refuses `-0`.
    (value >= negative as i64).then_some(value * (1 - 2 * negative as i64))
}
