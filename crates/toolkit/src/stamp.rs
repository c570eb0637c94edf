//! For `make watch`: one number that changes whenever a source or a case is saved.

use crate::problem::{id_of, read_toml};
use crate::{build, files};
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use toml::{Table, Value};

/// Of the crate in `folder`, of all that it uses, and of the other paths. Times are only compared for
/// equality, so it does not matter which way they move.
pub fn stamp(folder: &Path, others: &[PathBuf]) -> u64 {
    let mut tops = Vec::from_iter(with_libraries(folder));
    tops.extend(build::last_sources(&id_of(folder).unwrap_or_default()));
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

fn with_libraries(folder: &Path) -> BTreeSet<PathBuf> {
    let workspace = read_toml(Path::new("Cargo.toml")).unwrap_or_default();
    let mut found = BTreeSet::new();
    let mut unread = vec![folder.to_path_buf()];
    while let Some(folder) = unread.pop() {
        if !folder.canonicalize().is_ok_and(|full| found.insert(full)) {
            continue;
        }
        let manifest = read_toml(&folder.join("Cargo.toml")).unwrap_or_default();
        let dependencies = manifest.get("dependencies").and_then(Value::as_table);
        for (name, entry) in dependencies.into_iter().flatten() {
            let own = path_in(entry).map(|path| folder.join(path));
            unread.extend(own.or_else(|| shared_path(&workspace, name)));
        }
    }
    found
}

fn path_in(entry: &Value) -> Option<PathBuf> {
    entry.get("path")?.as_str().map(PathBuf::from)
}

fn shared_path(workspace: &Table, name: &str) -> Option<PathBuf> {
    path_in(workspace.get("workspace")?.get("dependencies")?.get(name)?)
}
