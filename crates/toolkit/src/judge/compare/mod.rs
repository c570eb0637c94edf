//! Compares an output with the expected one.

mod any_order;
mod cursor;
mod in_order;
mod kattis;
mod near_miss;
mod values;

pub use in_order::Difference;
pub use near_miss::near_miss;
pub use values::returned_in;

use crate::problem::{Comparison, Freedom};
use crate::system::files;
use anyhow::Result;
use std::io::{self, BufRead};
use std::path::Path;

pub enum Mismatch {
    At(Difference),
    /// In words, where no one place in the text is to blame.
    Described(String),
}

pub fn compare(way: Comparison, expected: &Path, output: &Path) -> Result<Option<Mismatch>> {
    let (wanted, got) = (files::reader(expected)?, files::reader(output)?);
    match way {
        Comparison::AnyOrder { free, caseless } => {
            Ok(any_order::compare(wanted, got, free, caseless)?)
        }
        Comparison::Values { tolerance, free } => {
            values::compare(expected, output, tolerance, free)
        }
        _ => Ok(first_difference(way, wanted, got)?.map(Mismatch::At)),
    }
}

/// For a way that keeps to the order of the text.
pub fn first_difference(
    way: Comparison,
    expected: impl BufRead,
    output: impl BufRead,
) -> io::Result<Option<Difference>> {
    match way {
        Comparison::Kattis(flags) => kattis::first_difference(flags, expected, output),
        _ => way.first_difference(expected, output),
    }
}
