//! Reads a crate's `Cargo.toml`, and changes it so that the user's own lines and comments stay.

use crate::system::{files, text};
use anyhow::{Context, Result};
use std::path::Path;
use toml_edit::{Decor, DocumentMut, Item, RawString, Table, TableLike, Value};

pub const FILE: &str = "Cargo.toml";

/// That of the crate or workspace in `folder`.
pub fn read(folder: &Path) -> Result<toml::Table> {
    let path = folder.join(FILE);
    text::read(&path)?.parse().with_context(|| path.display().to_string())
}

pub fn package_name(manifest: &toml::Table) -> Result<&str> {
    let package = manifest.get("package").context("no [package]")?;
    package.get("name").and_then(toml::Value::as_str).context("no package name")
}

/// Saves what `change` does to the manifest in `folder`, unless it fails.
pub fn edit<T>(folder: &Path, change: impl FnOnce(&mut DocumentMut) -> Result<T>) -> Result<T> {
    // Two commands at once must not undo each other's change.
    let _lock = files::lock(folder)?;
    let path = folder.join(FILE);
    let place = || path.display().to_string();
    let mut manifest: DocumentMut = text::read(&path)?.parse().with_context(place)?;
    let before = manifest.to_string();
    let outcome = change(&mut manifest).with_context(place)?;
    let after = manifest.to_string();
    if after != before {
        let line_end = if files::read(&path)?.contains(&b'\r') { "\r\n" } else { "\n" };
        files::write_whole(&path, after.replace('\n', line_end))?;
    }
    Ok(outcome)
}

/// The table at this path of keys. It is made if it is missing.
pub fn table<'a>(manifest: &'a mut DocumentMut, keys: &[&str]) -> Result<&'a mut dyn TableLike> {
    let mut table: &mut dyn TableLike = manifest.as_table_mut();
    for key in keys {
        let item = table.entry(key).or_insert(Item::Table(Table::new()));
        table = item.as_table_like_mut().with_context(|| format!("`{key}` is not a table"))?;
    }
    Ok(table)
}

pub fn metadata(manifest: &mut DocumentMut) -> Result<&mut dyn TableLike> {
    table(manifest, &["package", "metadata"])
}

/// Sets a key, and keeps the comments around it.
pub fn set(table: &mut dyn TableLike, key: &str, value: impl Into<Value>) {
    let mut value = value.into();
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => _ = table.insert(key, Item::Value(value)),
    }
}

/// Turns a key into a comment, which goes with the key's own comments above another key.
pub fn comment_out(table: &mut dyn TableLike, key: &str, other: &str) {
    let above = |decor: &Decor| decor.prefix().and_then(RawString::as_str).map(String::from);
    let Some((old, value)) = table.get_key_value(key) else { return };
    let comment = format!("{}# {key} ={value}\n", above(old.leaf_decor()).unwrap_or_default());
    table.remove(key);
    if let Some(mut other) = table.key_mut(other) {
        let own = above(other.leaf_decor()).unwrap_or_default();
        other.leaf_decor_mut().set_prefix(comment + &own);
    }
}
