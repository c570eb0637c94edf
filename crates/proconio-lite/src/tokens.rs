//! The tokenizer behind every source. It is fast because it checks UTF-8 once a block, and then
//! looks for a token's end eight bytes at a time.

use super::source::Source;
use std::convert::TryInto;
use std::io::{self, BufRead};
use std::sync::{Mutex, MutexGuard};

/// A block of whole tokens, padded with eight blanks, and how much of it is used.
pub struct Tokens(pub String, pub usize);

impl Tokens {
    pub fn new(bytes: Vec<u8>) -> Self {
        let text = String::from_utf8(bytes).expect("the input is not UTF-8") + "        ";
        let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
        Self(if text.is_ascii() { text } else { text.replace(is_blank, " ") }, 0)
    }

    pub fn is_used_up(&mut self) -> bool {
        while let Some(0..=32) = self.0.as_bytes().get(self.1) {
            self.1 += 1;
        }
        self.1 >= self.0.len()
    }

    pub fn take(&mut self) -> Option<&str> {
        let (bytes, start, ones) = (self.0.as_bytes(), self.1, u64::MAX / 255);
        loop {
            let word = u64::from_le_bytes(bytes.get(self.1..self.1 + 8)?.try_into().ok()?);
            let blanks = word.wrapping_sub(ones * 33) & !word & (ones * 128);
            self.1 += blanks.trailing_zeros() as usize / 8;
            if blanks != 0 {
                return self.0.get(start..self.1);
            }
        }
    }
}

/// The tokens of standard input, locked.
pub fn stdin() -> MutexGuard<'static, Tokens> {
    static STDIN: Mutex<Tokens> = Mutex::new(Tokens(String::new(), 0));
    STDIN.lock().unwrap()
}

/// What has arrived, up to its last blank. It waits only for the end of a token.
#[cold]
fn next_block() -> Tokens {
    let (mut stdin, mut bytes) = (io::stdin().lock(), Vec::new());
    while let Ok(block @ [_, ..]) = stdin.fill_buf() {
        let blank = block.iter().rposition(u8::is_ascii_whitespace);
        let taken = blank.map_or(block.len(), |at| at + 1);
        bytes.extend(&block[..taken]);
        stdin.consume(taken);
        if blank.is_some() {
            break;
        }
    }
    Tokens::new(bytes)
}

impl Source<io::Empty> for Tokens {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        (!self.is_empty()).then_some(self)?.take()
    }

    fn is_empty(&mut self) -> bool {
        while self.is_used_up() {
            *self = next_block();
            if self.0.len() == 8 {
                return true;
            }
        }
        false
    }
}
