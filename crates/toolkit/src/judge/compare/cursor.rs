//! Reads through a text, and counts how far it has come.

use std::io::{BufRead, Result};

pub struct Cursor<R> {
    pub reader: R,
    pub at: u64,
}

impl<R: BufRead> Cursor<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, at: 0 }
    }

    pub fn advance(&mut self, bytes: usize) {
        self.reader.consume(bytes);
        self.at += bytes as u64;
    }

    /// Passes the bytes that match, and returns the first that does not.
    pub fn skip(&mut self, mut matches: impl FnMut(u8) -> bool) -> Result<Option<u8>> {
        loop {
            let block = self.reader.fill_buf()?;
            let passed = block.iter().position(|&byte| !matches(byte)).unwrap_or(block.len());
            let next = block.get(passed).copied();
            self.advance(passed);
            if next.is_some() || passed == 0 {
                return Ok(next);
            }
        }
    }

    /// Fills `taken` with the next bytes that match, up to `most` of them.
    pub fn take(
        &mut self,
        taken: &mut Vec<u8>,
        most: usize,
        matches: impl Fn(u8) -> bool,
    ) -> Result<()> {
        taken.clear();
        let take = |byte: u8| {
            let is_wanted = matches(byte) && taken.len() < most;
            if is_wanted {
                taken.push(byte);
            }
            is_wanted
        };
        self.skip(take).map(drop)
    }
}
