//! A problem's cases. The scripts find and pair their files, and the `CaseStore` writes new ones.

mod samples;
mod store;

pub use samples::{Contents, Sample};
pub use store::CaseStore;

use std::ffi::OsString;
use std::path::PathBuf;

/// A case as the scripts paired it. Either file may be missing.
pub struct CaseFiles {
    pub name: OsString,
    pub input: Option<PathBuf>,
    pub answer: Option<PathBuf>,
}

impl CaseFiles {
    /// Puts `2` before `10`.
    pub fn sort(cases: &mut [Self]) {
        alphanumeric_sort::sort_slice_by_os_str_key(cases, |case| &case.name);
    }
}

#[cfg(test)]
mod tests;
