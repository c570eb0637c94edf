//! Buffered output, with integers written by hand instead of through `fmt`.
//!
//! What is buffered goes out when the value is dropped, even by a panic.
//!
//! - Known as: fast IO, BufWriter.
//! - Needs: `flush` before waiting for an interactor. Beside it, take `println!` from `buffered`.
//! - Time: O(bytes), with one system call for each 64 KB.
//! - Proven on: acwing-173, yosupo-many-aplusb.
//!
//! ```
//! let mut bytes = Vec::new();
//! let mut out = snippets::Output::to(&mut bytes);
//! out.line(("sum", -3));
//! out.row([1_u8, 2]);
//! drop(out);
//! assert_eq!(bytes, b"sum -3\n1 2\n");
//! ```

use super::buffered::{Buffer, BLOCK};
use std::io::{self, Stdout, Write};

/// A value that `Output` can write. For anything else, pass `format_args!(..)`.
pub trait Print {
    /// Appends the value's text.
    fn print(&self, to: &mut Vec<u8>);

    /// If so, `print` prints nothing else meanwhile, and may write straight into the shared buffer.
    #[doc(hidden)]
    fn is_integer(&self) -> bool {
        false
    }
}

const EIGHT_DIGITS: u64 = 100_000_000;

/// By hand, since `write!` is slower.
#[inline]
fn print_digits(number: u64, to: &mut Vec<u8>) {
    if number < EIGHT_DIGITS {
        return print_short(number, to);
    }
    print_digits(number / EIGHT_DIGITS, to);
    to.extend_from_slice(&as_text(digits_of(number % EIGHT_DIGITS)));
}

/// Prints a number below 10⁸. Copying eight bytes and cutting some off is quicker than copying a
/// varying number of them.
#[inline]
fn print_short(number: u64, to: &mut Vec<u8>) {
    if number < 10 {
        return to.push(b'0' + number as u8);
    }
    let digits = digits_of(number);
    let zeros = digits.trailing_zeros() / 8;
    to.extend_from_slice(&as_text(digits >> (8 * zeros)));
    to.truncate(to.len() - zeros as usize);
}

/// The eight digits of a number below 10⁸, the first in the lowest byte. `PAIRS` has the two
/// digits of each number below 100, in the same order.
#[inline]
fn digits_of(number: u64) -> u64 {
    const PAIRS: [u16; 100] = {
        let (mut pairs, mut pair) = ([0; 100], 0);
        while pair < 100 {
            pairs[pair as usize] = pair / 10 + pair % 10 * 256;
            pair += 1;
        }
        pairs
    };
    let two = |pair: u32| u64::from(PAIRS[pair as usize]);
    let four = |group: u32| two(group / 100) | (two(group % 100) << 16);
    four(number as u32 / 10_000) | (four(number as u32 % 10_000) << 32)
}

#[inline]
fn as_text(digits: u64) -> [u8; 8] {
    (digits | u64::from_le_bytes([b'0'; 8])).to_le_bytes()
}

macro_rules! print_integers {
    ($($kind:ty)*) => {$(
        impl Print for $kind {
            #[inline]
            fn print(&self, to: &mut Vec<u8>) {
                let wide = *self as i128;
                if wide < 0 {
                    to.push(b'-');
                }
                print_digits(wide.unsigned_abs() as u64, to);
            }

            #[inline]
            fn is_integer(&self) -> bool {
                true
            }
        }
    )*};
}
print_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);

macro_rules! print_text {
    ($($kind:ty)*) => {$(
        impl Print for $kind {
            fn print(&self, to: &mut Vec<u8>) {
                write!(to, "{}", self).unwrap();
            }
        }
    )*};
}
print_text!(str String char u128 i128 std::fmt::Arguments<'_>);

impl Print for f64 {
    /// Adding zero turns -0 into 0.
    fn print(&self, to: &mut Vec<u8>) {
        write!(to, "{}", self + 0.0).unwrap();
    }
}

impl<T: Print + ?Sized> Print for &T {
    fn print(&self, to: &mut Vec<u8>) {
        T::print(self, to);
    }

    fn is_integer(&self) -> bool {
        T::is_integer(self)
    }
}

impl<A: Print, B: Print> Print for (A, B) {
    fn print(&self, to: &mut Vec<u8>) {
        self.0.print(to);
        to.push(b' ');
        self.1.print(to);
    }
}

impl<A: Print, B: Print, C: Print> Print for (A, B, C) {
    fn print(&self, to: &mut Vec<u8>) {
        ((&self.0, &self.1), &self.2).print(to);
    }
}

impl<A: Print, B: Print, C: Print, D: Print> Print for (A, B, C, D) {
    fn print(&self, to: &mut Vec<u8>) {
        ((&self.0, &self.1), (&self.2, &self.3)).print(to);
    }
}

/// A buffer in front of a writer.
pub struct Output<W: Write = Stdout> {
    buffer: Vec<u8>,
    /// `None` for standard output, whose buffer is shared.
    writer: Option<W>,
}

impl Output {
    /// Buffers standard output, for itself and for `buffered::println!`.
    pub fn stdout() -> Self {
        Buffer::lock().open();
        Self { buffer: Vec::new(), writer: None }
    }
}

impl<W: Write> Output<W> {
    /// Buffers any writer.
    pub fn to(writer: W) -> Self {
        Self { buffer: Vec::new(), writer: Some(writer) }
    }

    /// Writes a value, or a tuple of up to four with spaces between, and ends the line.
    #[inline]
    pub fn line(&mut self, value: impl Print) {
        if self.writer.is_some() || !value.is_integer() {
            return self.row([value]);
        }
        Buffer::lock().push(|text| {
            value.print(text);
            text.push(b'\n');
        });
    }

    /// Writes a value, or what the statement wants where there is none, and ends the line.
    pub fn line_or(&mut self, value: Option<impl Print>, otherwise: impl Print) {
        match value {
            Some(value) => self.line(value),
            None => self.line(otherwise),
        }
    }

    /// Writes each value on a line of its own.
    pub fn lines(&mut self, values: impl IntoIterator<Item = impl Print>) {
        values.into_iter().for_each(|value| self.line(value));
    }

    /// Writes values with spaces between, and ends the line.
    pub fn row(&mut self, values: impl IntoIterator<Item = impl Print>) {
        for (at, value) in values.into_iter().enumerate() {
            if at > 0 {
                self.buffer.push(b' ');
            }
            value.print(&mut self.buffer);
            if self.buffer.len() >= BLOCK {
                self.pass_on();
            }
        }
        self.buffer.push(b'\n');
        self.pass_on();
    }

    /// Sends what is buffered.
    pub fn flush(&mut self) {
        Write::flush(self).expect("cannot write");
    }

    /// The shared buffer gets the text at once, so that all text stays in order.
    fn pass_on(&mut self) {
        if self.writer.is_none() {
            Buffer::lock().push(|text| text.extend_from_slice(&self.buffer));
            self.buffer.clear();
        } else if self.buffer.len() >= BLOCK {
            self.flush();
        }
    }
}

impl<W: Write> Write for Output<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer.extend_from_slice(bytes);
        self.pass_on();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let Some(writer) = &mut self.writer else { return Buffer::lock().flush() };
        let written = writer.write_all(&self.buffer);
        self.buffer.clear();
        written.and(writer.flush())
    }
}

impl<W: Write> Drop for Output<W> {
    fn drop(&mut self) {
        if self.writer.is_none() {
            Buffer::lock().close();
        }
        let flushed = Write::flush(self);
        // A second panic would abort.
        if !std::thread::panicking() {
            flushed.expect("cannot write");
        }
    }
}
