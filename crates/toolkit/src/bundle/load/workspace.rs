//! What a problem inherits from the workspace around it.

use crate::problem::{Problem, read_toml};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use toml::{Table, Value};

pub struct Workspace {
    pub root: PathBuf,
    manifest: Table,
}

impl Workspace {
    /// The one whose root is the current folder.
    pub fn here() -> Result<Self> {
        Ok(Self { root: std::env::current_dir()?, manifest: read_toml(Path::new("Cargo.toml"))? })
    }

    /// The workspace around a problem, or the problem alone.
    pub fn around(problem: &Problem) -> Result<Self> {
        let folder = problem.folder.canonicalize()?;
        let open = |root: &Path| {
            Some(Self { root: root.into(), manifest: read_toml(&root.join("Cargo.toml")).ok()? })
        };
        let is_a_workspace = |around: &Self| around.manifest.contains_key("workspace");
        let found = folder.ancestors().filter_map(open).find(is_a_workspace);
        Ok(found.unwrap_or(Self { root: folder, manifest: problem.manifest.clone() }))
    }

    fn shared(&self, table: &str, key: &str) -> Option<&Value> {
        self.manifest.get("workspace")?.get(table)?.get(key)
    }

    pub fn edition(&self, problem: &Problem) -> String {
        let own = problem.manifest["package"].get("edition");
        let inherited = || self.shared("package", "edition")?.as_str();
        let edition = own.and_then(|written| written.as_str().or_else(inherited));
        edition.unwrap_or("2015").into()
    }

    /// A dependency's entry as it must be written far from `folder` and from this workspace.
    pub fn standalone(&self, name: &str, entry: &Value, folder: &Path) -> Result<Value> {
        let Value::Table(mut entry) = entry.clone() else { return Ok(entry.clone()) };
        if let Some(Value::String(path)) = entry.get_mut("path") {
            *path = folder.join(&path).to_str().context("a path is not UTF-8")?.into();
        }
        if entry.remove("workspace").is_some() {
            let shared = self
                .shared("dependencies", name)
                .context(format!("the workspace has no dependency `{name}`"))?;
            let shared = match self.standalone(name, shared, &self.root)? {
                Value::Table(shared) => shared,
                version => Table::from_iter([("version".into(), version)]),
            };
            for (key, value) in shared {
                match (entry.get_mut(&key), value) {
                    (Some(Value::Array(features)), Value::Array(more)) => features.extend(more),
                    (_, value) => _ = entry.insert(key, value),
                }
            }
        }
        Ok(entry.into())
    }

    fn all_standalone(&self, entries: Option<&Value>, folder: &Path) -> Result<Table> {
        let entries = entries.and_then(Value::as_table).into_iter().flatten();
        entries
            .map(|(name, entry)| Ok((name.clone(), self.standalone(name, entry, folder)?)))
            .collect()
    }

    /// The tables of a manifest that has the problem's dependencies and features, wherever it lies.
    pub fn tables_of(&self, problem: &Problem) -> Result<Table> {
        let folder = problem.folder.canonicalize()?;
        let mut dependencies =
            self.all_standalone(problem.manifest.get("dependencies"), &folder)?;
        if folder.join("src/lib.rs").exists() {
            let itself = Table::from_iter([("path".into(), ".".into())]).into();
            dependencies.insert(problem.id.clone(), self.standalone("", &itself, &folder)?);
        }
        let mut patches = Table::new();
        for (source, entries) in
            self.manifest.get("patch").and_then(Value::as_table).into_iter().flatten()
        {
            patches.insert(source.clone(), self.all_standalone(Some(entries), &self.root)?.into());
        }
        let mut tables = Table::new();
        tables.insert("dependencies".into(), dependencies.into());
        tables.insert("patch".into(), patches.into());
        if let Some(features) = problem.manifest.get("features") {
            tables.insert("features".into(), features.clone());
        }
        Ok(tables)
    }
}
