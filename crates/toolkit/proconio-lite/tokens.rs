//! The tokenizer behind every source. It checks UTF-8 once a block, and not once a token.

use super::integers::{plain_number, Integer};
use super::source::Source;
use std::convert::TryFrom;
use std::io::{self, BufRead};

/// Follows each block, so that eight bytes can be read wherever a token goes on.
const PADDING: &str = "        ";

/// A block of whole tokens, in which every blank is one byte of at most `b' '`.
#[derive(Default)]
pub struct Tokens {
    text: String,
    used: usize,
}

impl Tokens {
    pub fn new(bytes: Vec<u8>) -> Self {
        let Ok(mut text) = String::from_utf8(bytes) else { panic!("the input is not UTF-8") };
        if !text.is_ascii() {
            text = text.replace(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}', " ");
        }
        Self { text: text + PADDING, used: 0 }
    }

    /// Passes blanks, and tells whether that ends the block.
    pub fn is_used_up(&mut self) -> bool {
        while let Some(0..=b' ') = self.text.as_bytes().get(self.used) {
            self.used += 1;
        }
        self.used == self.text.len()
    }

    /// Empties the block, and gives its memory for the next one.
    pub fn take_buffer(&mut self) -> Vec<u8> {
        self.used = 0;
        self.text.clear();
        std::mem::take(&mut self.text).into_bytes()
    }

    /// The token that starts here.
    pub fn take(&mut self) -> &str {
        let start = self.used;
        for eight in self.text.as_bytes()[start..].chunks_exact(8) {
            if let Some(length) = first_blank(eight) {
                self.used += length;
                break;
            }
            self.used += 8;
        }
        &self.text[start..self.used]
    }
}

/// Tests eight bytes at once, so that a token's end costs no branch for each of its bytes. A
/// byte below `!` is the first to borrow from its top bit.
#[inline]
fn first_blank(eight: &[u8]) -> Option<usize> {
    const ONES: u64 = 0x0101_0101_0101_0101;
    let word = u64::from_le_bytes(<[u8; 8]>::try_from(eight).ok()?);
    let borrows = word.wrapping_sub(ONES * u64::from(b'!')) & !word & (ONES << 7);
    (borrows != 0).then(|| borrows.trailing_zeros() as usize / 8)
}

/// The tokens of standard input, locked.
#[cfg(not(feature = "one_thread"))]
pub fn stdin() -> std::sync::MutexGuard<'static, Tokens> {
    use std::sync::Mutex;
    static STDIN: Mutex<Tokens> = Mutex::new(Tokens { text: String::new(), used: 0 });
    STDIN.lock().unwrap()
}

/// The tokens of standard input. The program starts no thread, so they need no lock.
#[cfg(feature = "one_thread")]
#[inline]
#[track_caller]
pub fn stdin() -> std::cell::RefMut<'static, Tokens> {
    use std::cell::RefCell;
    thread_local!(static STDIN: &'static RefCell<Tokens> = Box::leak(Box::default()));
    STDIN.with(|&tokens| tokens).try_borrow_mut().expect("one read has started inside another")
}

/// What has arrived, up to its last blank. It waits only for the end of a token.
#[cold]
fn next_block(mut bytes: Vec<u8>) -> Vec<u8> {
    #[cfg(feature = "tied")]
    snippets::buffered::send_prints();
    let mut stdin = io::stdin().lock();
    loop {
        let arrived = stdin.fill_buf().expect("cannot read the input");
        let last_blank = arrived.iter().rposition(u8::is_ascii_whitespace);
        let taken = last_blank.map_or(arrived.len(), |at| at + 1);
        bytes.extend(&arrived[..taken]);
        stdin.consume(taken);
        if last_blank.is_some() || taken == 0 {
            return bytes;
        }
    }
}

impl Source<io::Empty> for Tokens {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        Some(self.take())
    }

    /// It never goes on to another block, so the other sources can call it too. It takes
    /// the blank after the number as well.
    #[inline(always)]
    fn next_integer<T: Integer>(&mut self) -> Option<T> {
        if self.is_used_up() {
            return None;
        }
        let (value, length) = plain_number(&self.text.as_bytes()[self.used..])?;
        self.used += length + 1;
        Some(value)
    }

    fn is_empty(&mut self) -> bool {
        while self.is_used_up() {
            let block = next_block(self.take_buffer());
            if block.is_empty() {
                return true;
            }
            *self = Self::new(block);
        }
        false
    }
}
