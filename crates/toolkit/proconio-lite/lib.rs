//! The interface of proconio 0.5 and 0.6, small enough to go into a submission.
//!
//! The bundler mounts this crate under the name `proconio`. Unlike the original it skips a byte
//! order mark, and no macro waits for the end of input.
//!
//! ```
//! use proconio_lite::{input, marker::Usize1, source::once::OnceSource};
//!
//! input! { from OnceSource::from("2  1 2  2 3"), m: usize, edges: [(Usize1, Usize1); m] }
//! assert_eq!(edges, [(0, 1), (1, 2)]);
//! ```

mod attributes;
mod integers;
pub mod marker;
pub mod source;
mod tokens;

/// For the macros. A `*` import must bring no plain name that the original lacks.
#[doc(hidden)]
pub use {integers::Reader as __Reader, tokens::stdin as __lock_stdin};

/// Whether only whitespace is left on standard input.
pub fn is_stdin_empty() -> bool {
    source::Source::is_empty(&mut *tokens::stdin())
}

/// Reads variables: `input! { n: usize, mut a: [i64; n] }`, or `input! { from source, .. }`.
///
/// The usual form has the first rule to itself, so that most submissions need no other.
#[macro_export]
macro_rules! input {
    ($($name:tt: $kind:tt),* $(,)?) => {
        let mut __stdin = $crate::__lock_stdin();
        $(let $name = $crate::read_value!(@ __stdin $kind);)*
        ::std::mem::drop(__stdin);
    };
    (@ $from:tt) => {};
    (@ $from:tt mut $name:tt: $($rest:tt)*) => { $crate::input!(@ $from = [mut $name] $($rest)*); };
    (@ $from:tt $name:tt: $($rest:tt)*) => { $crate::input!(@ $from = [$name] $($rest)*); };
    (@ $from:tt = [$($name:tt)*] with $reader:expr $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::source::RuntimeReadable::read($reader, &mut *$from);
        $crate::input!(@ $from $($($rest)*)?);
    };
    (@ $from:tt = [$($name:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::read_value!(@ $from $kind);
        $crate::input!(@ $from $($($rest)*)?);
    };
    (@ $from:tt = $name:tt $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@ $from = $name $kind, $($($rest)*)?);
    };
    (from $source:expr, $($rest:tt)*) => {
        let mut __source = $source;
        let __source = &mut __source;
        $crate::input!(@ __source $($rest)*);
    };
    ($($rest:tt)*) => {
        let mut __stdin = $crate::__lock_stdin();
        $crate::input!(@ __stdin $($rest)*);
        ::std::mem::drop(__stdin);
    };
}

/// Reads one value: `read_value!([u8; 3])`, or `read_value!(from source, ..)`.
#[macro_export]
macro_rules! read_value {
    (@ $from:tt [$kind:tt; $len:expr]) => {
        (0..$len).map(|_| $crate::read_value!(@ $from $kind)).collect::<::std::vec::Vec<_>>()
    };
    (@ $from:tt [$kind:ty; $len:expr]) => { $crate::read_value!(@ $from [$kind; $len]) };
    (@ $from:tt [$($kind:tt)*]) => {
        $crate::read_value!(@ $from [$($kind)*; $crate::read_value!(@ $from usize)])
    };
    (@ $from:tt ($($kinds:tt)*)) => { $crate::read_value!(@ $from = [] $($kinds)*) };
    (@ $from:tt = [$($kind:tt)*]) => { ($($crate::read_value!(@ $from $kind),)*) };
    (@ $from:tt = [$($done:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::read_value!(@ $from = [$($done)* $kind] $($($rest)*)?)
    };
    (@ $from:tt = [$($done:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
        $crate::read_value!(@ $from = [$($done)* $kind] $($($rest)*)?)
    };
    (@ $from:tt $kind:ty) => {
        $crate::__Reader::<$kind>(::std::marker::PhantomData).read(&mut *$from)
    };
    ($kind:tt) => {{
        let mut __stdin = $crate::__lock_stdin();
        $crate::read_value!(@ __stdin $kind)
    }};
    (from $source:expr, $($kind:tt)*) => {{
        $crate::input!(from $source, __value: $($kind)*);
        __value
    }};
    ($($kind:tt)*) => {{
        $crate::input!(__value: $($kind)*);
        __value
    }};
}

/// The same as [`input!`], which never reads ahead of the judge.
#[macro_export]
macro_rules! input_interactive {
    ($($rest:tt)*) => { $crate::input!($($rest)*); };
}

/// The same as [`read_value!`].
#[macro_export]
macro_rules! read_value_interactive {
    ($($kind:tt)*) => { $crate::read_value!($($kind)*) };
}

/// The same as [`input!`]. In proconio 0.6 it is the quicker of the two.
#[macro_export]
macro_rules! input_once {
    ($($rest:tt)*) => { $crate::input!($($rest)*); };
}

/// The same as [`read_value!`].
#[macro_export]
macro_rules! read_value_once {
    ($($kind:tt)*) => { $crate::read_value!($($kind)*) };
}
