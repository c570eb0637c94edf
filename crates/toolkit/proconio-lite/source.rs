//! Where tokens come from, and how they become values.

use super::integers::Integer;
use std::{any::type_name, io::BufRead, str::FromStr};

/// A stream of tokens, split at whitespace.
pub trait Source<R: BufRead> {
    /// The next token, or `None` at the end of input.
    fn next_token(&mut self) -> Option<&str>;
    /// Whether only whitespace is left.
    fn is_empty(&mut self) -> bool;
    /// The next token. Panics at the end of input.
    #[track_caller]
    fn next_token_unwrap(&mut self) -> &str {
        self.next_token().expect("the input ends too early")
    }
    /// Takes the next token only if it is a plain integer of this type. The original lacks this.
    #[doc(hidden)]
    fn next_integer<T: Integer>(&mut self) -> Option<T>
    where
        Self: Sized,
    {
        None
    }
}

impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
    fn next_token(&mut self) -> Option<&str> {
        S::next_token(self)
    }
    fn is_empty(&mut self) -> bool {
        S::is_empty(self)
    }
    fn next_integer<T: Integer>(&mut self) -> Option<T> {
        S::next_integer(self)
    }
}

/// A type that `input!` can name.
pub trait Readable {
    /// What reading gives.
    type Output;
    /// Reads one value.
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
}

impl<T: FromStr> Readable for T {
    type Output = T;
    #[track_caller]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
        let kind = type_name::<T>();
        let Some(token) = source.next_token() else { panic!("the input ends; wanted {}", kind) };
        let Ok(value) = token.parse() else { panic!("cannot read `{}` as {}", token, kind) };
        value
    }
}

/// A value that says how to read, as in `input! { x: with reader }`.
pub trait RuntimeReadable {
    /// What reading gives.
    type Output;
    /// Reads one value.
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
}

/// Reading a line at a time.
pub mod line {
    use crate::tokens::Tokens;
    use std::io::{BufRead, BufReader};

    /// Takes no more from its reader than the line it needs.
    pub struct LineSource<R>(Tokens, R);

    impl<R: BufRead> LineSource<R> {
        /// Wraps a reader.
        pub fn new(reader: R) -> Self {
            Self(Tokens::new(Vec::new()), reader)
        }
    }

    impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
        fn from(text: &'a str) -> Self {
            Self::new(BufReader::new(text.as_bytes()))
        }
    }

    impl<R: BufRead> super::Source<R> for LineSource<R> {
        fn next_token(&mut self) -> Option<&str> {
            if self.is_empty() {
                return None;
            }
            Some(self.0.take())
        }
        fn is_empty(&mut self) -> bool {
            while self.0.is_used_up() {
                let mut line = self.0.take_buffer();
                if self.1.read_until(b'\n', &mut line).expect("cannot read the input") == 0 {
                    return true;
                }
                self.0 = Tokens::new(line);
            }
            false
        }
        fn next_integer<T: super::Integer>(&mut self) -> Option<T> {
            self.0.next_integer()
        }
    }
}

/// Reading everything at once.
pub mod once {
    use crate::tokens::Tokens;
    use std::io::{BufRead, BufReader};
    use std::marker::PhantomData;

    /// Holds all that its reader had.
    pub struct OnceSource<R>(Tokens, PhantomData<R>);

    impl<R: BufRead> OnceSource<R> {
        /// Reads to the end.
        pub fn new(mut reader: R) -> Self {
            let mut all = Vec::new();
            reader.read_to_end(&mut all).expect("cannot read the input");
            Self(Tokens::new(all), PhantomData)
        }
    }

    impl<'a> From<&'a str> for OnceSource<BufReader<&'a [u8]>> {
        fn from(text: &'a str) -> Self {
            Self::new(BufReader::new(text.as_bytes()))
        }
    }

    impl<R: BufRead> super::Source<R> for OnceSource<R> {
        fn next_token(&mut self) -> Option<&str> {
            if self.is_empty() {
                return None;
            }
            Some(self.0.take())
        }
        fn is_empty(&mut self) -> bool {
            self.0.is_used_up()
        }
        fn next_integer<T: super::Integer>(&mut self) -> Option<T> {
            self.0.next_integer()
        }
    }
}

/// Lines in a debug build, everything at once otherwise.
pub mod auto {
    #[cfg(debug_assertions)]
    pub use super::line::LineSource as AutoSource;
    #[cfg(not(debug_assertions))]
    pub use super::once::OnceSource as AutoSource;
}
