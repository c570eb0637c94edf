//! The tokenizer behind every source. It is fast because it checks UTF-8 once a block, and then
//! looks for the end of a token eight bytes at a time.

use crate::source::Source;
use std::io::{self, BufRead, BufReader, Stdin};
use std::sync::{Mutex, MutexGuard, OnceLock};

/// Appends some whole tokens, or nothing at the end of input.
type Fill<R> = fn(&mut R, &mut Vec<u8>) -> io::Result<()>;

/// A reader, and the block of it that is being split.
pub struct Tokens<R> {
    reader: R,
    fill: Fill<R>,
    text: String,
    at: usize,
}

/// The tokens of standard input, locked.
pub fn stdin() -> MutexGuard<'static, Tokens<BufReader<Stdin>>> {
    static STDIN: OnceLock<Mutex<Tokens<BufReader<Stdin>>>> = OnceLock::new();
    let open = || Tokens::new(BufReader::with_capacity(1 << 15, io::stdin()), what_has_arrived);
    STDIN.get_or_init(|| open().into()).lock().unwrap()
}

fn what_has_arrived(reader: &mut impl BufRead, bytes: &mut Vec<u8>) -> io::Result<()> {
    loop {
        let block = reader.fill_buf()?;
        let blank = block.iter().rposition(u8::is_ascii_whitespace);
        let taken = blank.map_or(block.len(), |at| at + 1);
        bytes.extend(&block[..taken]);
        reader.consume(taken);
        if blank.is_some() || taken == 0 {
            return Ok(());
        }
    }
}

impl<R> Tokens<R> {
    pub(crate) fn new(reader: R, fill: Fill<R>) -> Self {
        Self { reader, fill, text: String::new(), at: 0 }
    }

    #[cold]
    fn refill(&mut self) -> bool {
        let mut bytes = Vec::new();
        (self.fill)(&mut self.reader, &mut bytes).expect("cannot read the input");
        (self.text, self.at) = (String::from_utf8(bytes).expect("the input is not UTF-8"), 0);
        if !self.text.is_ascii() {
            self.text = self.text.replace(|c: char| c.is_whitespace() || c == '\u{feff}', " ");
        }
        !self.text.is_empty()
    }
}

impl<R: BufRead> Source<R> for Tokens<R> {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        let (start, bytes) = (self.at, self.text.as_bytes());
        let mut end = start;
        while let Some(&[a, b, c, d, e, f, g, h]) = bytes.get(end..end + 8) {
            let (word, ones) = (u64::from_le_bytes([a, b, c, d, e, f, g, h]), u64::MAX / 255);
            let blanks = word.wrapping_sub(ones * 33) & !word & (ones << 7);
            if blanks != 0 {
                end += blanks.trailing_zeros() as usize / 8;
                break;
            }
            end += 8;
        }
        while !matches!(bytes.get(end), None | Some(9..=13 | 32)) {
            end += 1;
        }
        self.at = end + 1;
        Some(&self.text[start..end])
    }

    #[inline]
    fn is_empty(&mut self) -> bool {
        loop {
            match self.text.as_bytes().get(self.at).copied() {
                Some(9..=13 | 32) => self.at += 1,
                Some(_) => return false,
                None if self.refill() => {}
                None => return true,
            }
        }
    }
}
