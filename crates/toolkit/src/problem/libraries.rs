//! The path libraries that a problem depends on.

use super::read_toml;
use std::collections::BTreeSet;
use std::path::{self, Component, Path, PathBuf};
use toml::{Table, Value};

const TABLES: [&str; 3] = ["dependencies", "dev-dependencies", "build-dependencies"];

/// The crate's folder and those of its libraries, at any depth. All are absolute.
pub fn with_all_that_it_uses(folder: &Path) -> BTreeSet<PathBuf> {
    let shared = shared_dependencies();
    let mut found = BTreeSet::new();
    let mut unread = vec![folder.to_path_buf()];
    while let Some(folder) = unread.pop() {
        let folder = as_cargo_reads(&folder);
        if !folder.is_dir() || !found.insert(folder.clone()) {
            continue;
        }
        let manifest = read_toml(&folder.join("Cargo.toml")).unwrap_or_default();
        let tables = TABLES.iter().filter_map(|name| manifest.get(*name)?.as_table());
        for (name, entry) in tables.flatten() {
            let own = path_in(entry).map(|path| folder.join(path));
            unread.extend(own.or_else(|| path_in(shared.get(name)?)));
        }
    }
    found
}

/// The table `[workspace.dependencies]`.
pub fn shared_dependencies() -> Table {
    let manifest = read_toml(Path::new("Cargo.toml")).unwrap_or_default();
    let shared = manifest.get("workspace").and_then(|table| table.get("dependencies")?.as_table());
    shared.cloned().unwrap_or_default()
}

fn path_in(entry: &Value) -> Option<PathBuf> {
    entry.get("path")?.as_str().map(PathBuf::from)
}

/// Cargo lets `..` cancel the name before it, even that of a link.
fn as_cargo_reads(folder: &Path) -> PathBuf {
    let mut direct = PathBuf::new();
    for part in path::absolute(folder).unwrap_or_default().components() {
        match part {
            Component::ParentDir => _ = direct.pop(),
            _ => direct.push(part),
        }
    }
    direct
}
