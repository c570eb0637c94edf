//! For `make watch`: one number that changes whenever a source or a case is saved.

use crate::build;
use crate::problem::{id_of, libraries};
use crate::system::files;
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// Of the crate in `folder`, of its cases, of all that it uses, and of the other paths. Times are
/// only compared for equality, so it does not matter which way they move.
pub fn stamp(folder: &Path, others: &[PathBuf]) -> u64 {
    let id = id_of(folder).unwrap_or_default();
    let mut tops = Vec::from_iter(libraries::with_all_that_it_uses(folder));
    tops.extend(["inputs", "expected"].map(|top| Path::new(top).join(&id)));
    tops.extend(build::last_sources(&id));
    tops.extend_from_slice(others);
    let found = tops.iter().flat_map(|top| files::below(top));
    let distinct: BTreeSet<PathBuf> = found.flat_map(|file| file.canonicalize()).collect();
    let mut hasher = DefaultHasher::new();
    for file in distinct {
        if let Ok(metadata) = file.metadata() {
            let changed = (metadata.ctime(), metadata.ctime_nsec());
            (file, metadata.ino(), metadata.len(), changed).hash(&mut hasher);
        }
    }
    hasher.finish()
}
