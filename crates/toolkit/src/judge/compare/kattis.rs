//! Compares as the default validator of Kattis's package format does.

use super::Difference;
use super::cursor::Cursor;
use crate::problem::ValidatorFlags;
use std::io::{BufRead, Result};

pub fn first_difference(
    flags: ValidatorFlags,
    expected: impl BufRead,
    output: impl BufRead,
) -> Result<Option<Difference>> {
    let mut expected = Cursor::new(expected);
    let mut output = Cursor::new(output);
    let mut wanted = Vec::new();
    let mut got = Vec::new();
    loop {
        let here = Difference { expected: expected.at, output: output.at };
        expected.take(&mut wanted, usize::MAX, is_space)?;
        output.take(&mut got, usize::MAX, is_space)?;
        if flags.space_change_sensitive && wanted != got {
            let same = wanted.iter().zip(&got).take_while(|(a, b)| a == b).count() as u64;
            return Ok(Some(Difference {
                expected: here.expected + same,
                output: here.output + same,
            }));
        }

        let here = Difference { expected: expected.at, output: output.at };
        expected.take(&mut wanted, usize::MAX, |byte| !is_space(byte))?;
        output.take(&mut got, usize::MAX, |byte| !is_space(byte))?;
        if !tokens_match(flags, &wanted, &got) {
            return Ok(Some(here));
        }
        if wanted.is_empty() {
            return Ok(None);
        }
    }
}

/// Unlike Rust's white space, it has the vertical tab.
fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0b
}

/// With a tolerance, an integer is a real like any other.
fn tokens_match(flags: ValidatorFlags, wanted: &[u8], got: &[u8]) -> bool {
    if wanted == got {
        return true;
    }
    let has_tolerance = flags.absolute_tolerance.or(flags.relative_tolerance).is_some();
    let Some(answer) = real(wanted).filter(|_| has_tolerance) else {
        return !flags.case_sensitive && wanted.eq_ignore_ascii_case(got);
    };
    let Some(given) = real(got) else { return false };
    let error = (answer - given).abs();
    flags.absolute_tolerance.is_some_and(|most| error <= most)
        || flags.relative_tolerance.is_some_and(|most| error <= most * answer.abs())
}

fn real(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse().ok().filter(|real: &f64| real.is_finite())
}
