//! Compares lines of tokens whose order is free. Each text becomes one digest, so that nothing need
//! be held in memory and sorted.

use super::{Freedom, Mismatch};
use crate::system::digest;
use std::hash::Hash;
use std::io::{BufRead, Result};
use std::mem;

pub fn compare(
    expected: impl BufRead,
    output: impl BufRead,
    free: Freedom,
    caseless: bool,
) -> Result<Option<Mismatch>> {
    let wanted = Digest::of_text(expected, free, caseless)?;
    let got = Digest::of_text(output, free, caseless)?;
    let why = match wanted.parts == got.parts {
        true => "it differs in more than the order that is free".into(),
        false => format!("expected {} lines, got {}", wanted.parts, got.parts),
    };
    Ok((wanted != got).then_some(Mismatch::Described(why)))
}

/// Of a list of parts.
#[derive(Default, Hash, PartialEq)]
struct Digest {
    parts: u64,
    /// The sum of the parts' hashes, which no order changes.
    sum: u64,
}

impl Digest {
    /// Where order counts, a part's place goes into its hash.
    fn add(&mut self, part: impl Hash, is_order_free: bool) {
        let place = if is_order_free { 0 } else { self.parts };
        self.sum = self.sum.wrapping_add(digest::of((part, place)));
        self.parts += 1;
    }

    /// Blank lines count for nothing.
    fn of_text(text: impl BufRead, free: Freedom, caseless: bool) -> Result<Self> {
        let mut lines = Self::default();
        let mut line = Self::default();
        let mut token = Vec::new();
        for byte in text.bytes().chain([Ok(b'\n')]) {
            let byte = byte?;
            if !byte.is_ascii_whitespace() {
                token.push(if caseless { byte.to_ascii_lowercase() } else { byte });
            } else if !token.is_empty() {
                line.add(&token, free.inner);
                token.clear();
            }
            if byte == b'\n' && line.parts > 0 {
                lines.add(mem::take(&mut line), free.outer);
            }
        }
        Ok(lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_pair_agrees_with_sorting() {
        let mut texts = vec![String::new()];
        for at in 0..85 {
            texts.extend(["a", "b ", "a ", "\n"].map(|piece| format!("{}{piece}", texts[at])));
        }
        for (outer, inner) in [(true, false), (false, true), (true, true)] {
            let sorted = |text: &str| {
                let tokens = |line: &str| Vec::from_iter(line.split_whitespace().map(String::from));
                let mut lines: Vec<_> = text.lines().map(tokens).collect();
                lines.retain(|line| !line.is_empty());
                lines.iter_mut().filter(|_| inner).for_each(|line| line.sort());
                if outer {
                    lines.sort();
                }
                lines
            };
            for (a, b) in texts.iter().flat_map(|a| texts.iter().map(move |b| (a, b))) {
                let found = compare(a.as_bytes(), b.as_bytes(), Freedom { outer, inner }, false);
                assert_eq!(found.unwrap().is_none(), sorted(a) == sorted(b), "{a:?} {b:?}");
            }
        }
    }
}
