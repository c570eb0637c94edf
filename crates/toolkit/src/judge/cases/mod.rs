//! A problem's cases. The scripts find and pair their files, and the `CaseStore` writes new ones.

mod samples;
mod store;

#[cfg(test)]
mod tests;

pub use samples::{Contents, Sample};
pub use store::CaseStore;

use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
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
        cases.sort_by_cached_key(|case| natural_order(case.name.as_bytes()));
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum NamePart {
    Number { length: usize, digits: Vec<u8> },
    Word(Vec<u8>),
}

fn natural_order(name: &[u8]) -> Vec<NamePart> {
    let runs = name.chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit());
    runs.map(|run| match run[0] {
        b'0'..=b'9' => NamePart::Number { length: run.len(), digits: run.into() },
        _ => NamePart::Word(run.into()),
    })
    .collect()
}
