//! A problem's cases. The scripts find and pair their files, and the `CaseStore` writes new ones.

mod samples;
mod store;
mod strays;

pub use samples::{Contents, Sample};
pub use store::CaseStore;
pub use strays::{inputs_among, strays_among};

use std::ffi::OsString;
use std::path::PathBuf;

/// What the names of the cases that `make stress` saves start with.
pub const STRESS: &str = "stress";

/// A case as the scripts paired it. Either file may be missing.
pub struct CaseFiles {
    pub name: OsString,
    pub input: Option<PathBuf>,
    pub answer: Option<PathBuf>,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The user's own, which counts however it was saved.
    Own,
    /// The judge's data, whose input reaches the solution byte for byte.
    Downloaded,
    /// One file that looks like half a case, but that no form of name has paired.
    Stray,
}

impl CaseFiles {
    /// Puts `2` before `10`.
    pub fn sort(cases: &mut [Self]) {
        alphanumeric_sort::sort_slice_by_os_str_key(cases, |case| &case.name);
    }
}

#[cfg(test)]
mod tests;
