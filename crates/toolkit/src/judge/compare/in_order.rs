//! Compares two texts from start to end, in one pass and in constant memory.

use super::Comparison;
use super::cursor::Cursor;
use std::io::{BufRead, Result};

/// Tokens are compared in pieces of this length. No number is as long.
const PIECE: usize = 1024;

/// The byte offsets at which two files first differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub expected: u64,
    pub output: u64,
}

impl Comparison {
    pub(super) fn first_difference(
        self,
        expected: impl BufRead,
        output: impl BufRead,
    ) -> Result<Option<Difference>> {
        let mut expected = Cursor::new(expected);
        let mut output = Cursor::new(output);
        match self {
            Self::Exact | Self::Lines => self.by_bytes(&mut expected, &mut output),
            _ => self.by_tokens(&mut expected, &mut output),
        }
    }

    fn by_bytes(
        self,
        expected: &mut Cursor<impl BufRead>,
        output: &mut Cursor<impl BufRead>,
    ) -> Result<Option<Difference>> {
        loop {
            let same = common_start(expected.reader.fill_buf()?, output.reader.fill_buf()?).len();
            expected.advance(same);
            output.advance(same);
            if same > 0 {
                continue;
            }
            let here = Difference { expected: expected.at, output: output.at };
            let is_blank = |byte| self == Self::Lines && matches!(byte, b' ' | b'\t' | b'\r');
            let is_final = |byte| self == Self::Lines && (is_blank(byte) || byte == b'\n');
            match (expected.skip(is_blank)?, output.skip(is_blank)?) {
                (Some(b'\n'), Some(b'\n')) => {}
                (Some(_), Some(_)) => return Ok(Some(here)),
                _ => return Ok(expected.skip(is_final)?.or(output.skip(is_final)?).map(|_| here)),
            }
        }
    }

    fn by_tokens(
        self,
        expected: &mut Cursor<impl BufRead>,
        output: &mut Cursor<impl BufRead>,
    ) -> Result<Option<Difference>> {
        let mut wanted = Vec::new();
        let mut got = Vec::new();
        let is_space = |byte: u8| byte.is_ascii_whitespace();
        while expected.skip(is_space)?.or(output.skip(is_space)?).is_some() {
            // Identical text needs no splitting, except that NaN does not match even itself.
            if !matches!(self, Self::Reals { .. }) {
                let same = common_start(expected.reader.fill_buf()?, output.reader.fill_buf()?);
                if let Some(whole_tokens) = same.iter().rposition(u8::is_ascii_whitespace) {
                    expected.advance(whole_tokens);
                    output.advance(whole_tokens);
                    continue;
                }
            }
            let here = Difference { expected: expected.at, output: output.at };
            let mut is_first = true;
            while is_first || wanted.len() == PIECE {
                expected.take(&mut wanted, PIECE, |byte| !is_space(byte))?;
                output.take(&mut got, PIECE, |byte| !is_space(byte))?;
                let is_whole = is_first && wanted.len().max(got.len()) < PIECE;
                let as_numbers = if is_whole { self.numbers_match(&wanted, &got) } else { None };
                if !as_numbers.unwrap_or_else(|| self.words_match(&wanted, &got)) {
                    return Ok(Some(here));
                }
                is_first = false;
            }
        }
        Ok(None)
    }

    fn words_match(self, wanted: &[u8], got: &[u8]) -> bool {
        match self {
            Self::Caseless | Self::Reals { caseless: true, .. } => wanted.eq_ignore_ascii_case(got),
            _ => wanted == got,
        }
    }

    /// `None` if the two are to be compared as words.
    fn numbers_match(self, wanted: &[u8], got: &[u8]) -> Option<bool> {
        let Self::Reals { tolerance, .. } = self else { return None };
        let number = |token: &[u8]| str::from_utf8(token).ok()?.parse::<f64>().ok();
        let answer = number(wanted)?;
        let given = number(got)?;
        if answer.is_nan() || given.is_nan() {
            return Some(false);
        }
        if answer.is_infinite() || given.is_infinite() {
            return None;
        }
        if is_integer(wanted) && is_integer(got) {
            return Some(without_minus_zero(wanted) == without_minus_zero(got));
        }
        // A little slack, so that an error of exactly the tolerance survives rounding.
        let allowed = tolerance * answer.abs().max(1.0) * (1.0 + 1e-9);
        Some((answer - given).abs() <= allowed)
    }
}

fn common_start<'a>(one: &'a [u8], other: &[u8]) -> &'a [u8] {
    let most = one.len().min(other.len());
    // The usual case, which one call of `memcmp` settles.
    if one[..most] == other[..most] {
        return &one[..most];
    }
    &one[..one.iter().zip(other).take_while(|(left, right)| left == right).count()]
}

fn is_integer(number: &[u8]) -> bool {
    !number.iter().any(|byte| matches!(byte, b'.' | b'e' | b'E'))
}

fn without_minus_zero(integer: &[u8]) -> &[u8] {
    if integer == b"-0" { b"0" } else { integer }
}

#[cfg(test)]
mod tests {
    use crate::problem::Comparison::{self, *};
    use std::io::BufReader;

    fn reals(tolerance: f64) -> Comparison {
        Reals { tolerance, caseless: false }
    }

    fn same(comparison: Comparison, expected: &str, output: &str) -> bool {
        let (expected, output) = (expected.as_bytes(), output.as_bytes());
        let (a, b) = (BufReader::with_capacity(3, expected), BufReader::with_capacity(2, output));
        comparison.first_difference(a, b).unwrap().is_none()
    }

    #[test]
    fn every_short_pair_agrees_with_the_definition() {
        let mut texts = vec![String::new()];
        for at in 0..156 {
            texts
                .extend(['a', 'A', ' ', '\r', '\n'].map(|symbol| format!("{}{symbol}", texts[at])));
        }
        let lines = |text: &str| {
            text.trim_end().split('\n').map(str::trim_end).collect::<Vec<_>>().join("\n")
        };
        let tokens = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        for a in texts.iter().step_by(3) {
            for b in &texts {
                assert_eq!(same(Exact, a, b), a == b, "{a:?} {b:?}");
                assert_eq!(same(Lines, a, b), lines(a) == lines(b), "{a:?} {b:?}");
                assert_eq!(same(Tokens, a, b), tokens(a) == tokens(b), "{a:?} {b:?}");
                assert_eq!(same(Caseless, a, b), tokens(a).eq_ignore_ascii_case(&tokens(b)));
            }
        }
    }

    #[test]
    fn long_tokens_are_compared_whole() {
        let long = "7".repeat(super::PIECE);
        assert!(same(Tokens, &format!("{long}1 2"), &format!("{long}1\n2")));
        assert!(!same(Tokens, &format!("{long}1"), &format!("{long} 1")));
        assert!(!same(reals(0.1), &format!("{long}1.00"), &format!("{long}1.01")));
    }

    #[test]
    fn integers_are_exact_and_reals_are_close() {
        for (expected, output, verdict) in [
            ("0.5", "0.500001", true),
            ("0.5", "0.500002", false),
            ("1000000.0", "1000000.9", true),
            ("0.0", "-0", true),
            ("1", "0.9999999", true),
            ("0.001", "1e-3", true),
            ("Case 1.0", "Case 1", true),
            ("Case 1.0", "case 1", false),
            ("1000000000000000000", "1000000000000000001", false),
            ("1000000000000000000", "1000000000000000001.0", true),
            ("10000000", "10000001", false),
            ("10000000", "10000001.0", true),
            ("10000000", "10000011.0", false),
            ("10000000.0", "10000001", true),
            ("1000", "1000.00001", true),
            ("1000", "1E3", true),
            ("0", "-0", true),
            ("-0", "0", true),
            ("1", "-1", false),
            ("0110", "110", false),
            ("inf", "inf", true),
            ("1.0", "NaN", false),
            ("nan", "nan", false),
            ("1e308", "inf", false),
            ("1.0 2.0", "1.0", false),
        ] {
            assert_eq!(same(reals(1e-6), expected, output), verdict, "{expected} {output}");
        }
    }
}
