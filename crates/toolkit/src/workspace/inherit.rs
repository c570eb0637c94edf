//! What a crate inherits from its workspace, written out for a manifest that lies elsewhere.

use super::{Workspace, manifest};
use anyhow::{Context, Result};
use std::path::Path;
use toml::{Table, Value};

impl Workspace {
    pub fn edition_of(&self, manifest: &Table) -> Result<String> {
        let root = self.manifest()?;
        let inherited = || root.get("workspace")?.get("package")?.get("edition")?.as_str();
        let own = manifest["package"].get("edition");
        Ok(own.and_then(|written| written.as_str().or_else(inherited)).unwrap_or("2015").into())
    }

    /// The tables of a package that has the dependencies and features of the crate in `folder`.
    pub fn tables_of(&self, folder: &Path, manifest: &Table) -> Result<Table> {
        let own = manifest.get("dependencies").and_then(Value::as_table);
        let mut dependencies = own.cloned().unwrap_or_default();
        if folder.join("src/lib.rs").exists() {
            let itself = Table::from_iter([("path".into(), ".".into())]);
            dependencies.insert(manifest::package_name(manifest)?.into(), itself.into());
        }
        let mut patches = Table::new();
        let root = self.manifest()?;
        for (source, entries) in root.get("patch").and_then(Value::as_table).into_iter().flatten() {
            let entries = entries.as_table().context("a `patch` is not a table")?;
            patches.insert(source.clone(), self.written_out(entries, &self.root)?.into());
        }
        let mut tables = Table::new();
        tables.insert("dependencies".into(), self.written_out(&dependencies, folder)?.into());
        tables.insert("patch".into(), patches.into());
        if let Some(features) = manifest.get("features") {
            tables.insert("features".into(), features.clone());
        }
        Ok(tables)
    }

    /// The dependencies of a manifest in `folder`, with no relative path and no `workspace = true`.
    pub fn written_out(&self, dependencies: &Table, folder: &Path) -> Result<Table> {
        let shared = self.shared_dependencies();
        let mut written = Table::new();
        for (name, entry) in dependencies {
            let mut entry = self.with_absolute_path(entry, folder)?;
            if entry.remove("workspace").is_some() {
                let lack = || format!("the workspace has no dependency `{name}`");
                let inherited = shared.get(name).with_context(lack)?;
                merge(&mut entry, self.with_absolute_path(inherited, &self.root)?);
            }
            written.insert(name.clone(), entry.into());
        }
        Ok(written)
    }

    fn with_absolute_path(&self, entry: &Value, folder: &Path) -> Result<Table> {
        let Value::Table(mut entry) = entry.clone() else {
            return Ok(Table::from_iter([("version".into(), entry.clone())]));
        };
        if let Some(Value::String(path)) = entry.get_mut("path") {
            let absolute = self.root.join(folder).join(&path);
            *path = absolute.to_str().context("a path is not UTF-8")?.into();
        }
        Ok(entry)
    }
}

/// The features of both count.
fn merge(entry: &mut Table, inherited: Table) {
    for (key, value) in inherited {
        match (entry.get_mut(&key), value) {
            (Some(Value::Array(features)), Value::Array(more)) => features.extend(more),
            (_, value) => _ = entry.insert(key, value),
        }
    }
}
