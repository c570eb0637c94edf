//! The user's libraries: those that the workspace offers, and those that a crate depends on.

use super::{Workspace, manifest, paths};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};
use toml::{Table, Value};

const TABLES: [&str; 3] = ["dependencies", "dev-dependencies", "build-dependencies"];

impl Workspace {
    /// The table `[workspace.dependencies]`.
    pub fn shared_dependencies(&self) -> Table {
        let manifest = self.manifest().unwrap_or_default();
        let shared = manifest.get("workspace").and_then(|table| table.get("dependencies"));
        shared.and_then(Value::as_table).cloned().unwrap_or_default()
    }

    /// The libraries in `crates/`: the name of each package, and its folder from the root.
    pub fn libraries(&self) -> BTreeMap<String, String> {
        let library_in = |folder: PathBuf| {
            let manifest = manifest::read(&folder).ok()?;
            let package = manifest::package_name(&manifest).ok()?.to_string();
            let is_library = folder.join("src/lib.rs").exists();
            is_library.then(|| (package, self.relative(&folder).display().to_string()))
        };
        let entries = fs::read_dir(self.path(paths::CRATES)).into_iter().flatten().flatten();
        entries.filter_map(|entry| library_in(entry.path())).collect()
    }

    /// A crate's folder and those of its path dependencies, at any depth. All are absolute.
    pub fn folders_used_by(&self, folder: &Path) -> BTreeSet<PathBuf> {
        let shared = self.shared_dependencies();
        let mut found = BTreeSet::new();
        let mut unread = vec![folder.to_path_buf()];
        while let Some(folder) = unread.pop() {
            let folder = as_cargo_reads(&self.root.join(folder));
            if !folder.is_dir() || !found.insert(folder.clone()) {
                continue;
            }
            let manifest = manifest::read(&folder).unwrap_or_default();
            let tables = TABLES.iter().filter_map(|name| manifest.get(*name)?.as_table());
            for (name, entry) in tables.flatten() {
                let own = path_in(entry).map(|path| folder.join(path));
                unread.extend(own.or_else(|| path_in(shared.get(name)?)));
            }
        }
        found
    }
}

fn path_in(entry: &Value) -> Option<PathBuf> {
    entry.get("path")?.as_str().map(PathBuf::from)
}

/// Cargo lets `..` cancel the name before it, even that of a link.
fn as_cargo_reads(folder: &Path) -> PathBuf {
    let mut direct = PathBuf::new();
    for part in folder.components() {
        match part {
            Component::ParentDir => _ = direct.pop(),
            _ => direct.push(part),
        }
    }
    direct
}
