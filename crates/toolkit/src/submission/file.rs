//! The file in `target/submit`, which is there only while it matches its sources.
//!
//! A problem is known here by its folder, so that a broken manifest cannot keep an old file alive.

use crate::build::Receipt;
use crate::problem::{id_of, read_toml};
use crate::system::files;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// `target/AREA/ID.ENDING`, for the problem in `folder`.
fn in_target(area: &str, folder: &Path, ending: &str) -> PathBuf {
    let id = id_of(folder).unwrap_or_default();
    format!("target/{area}/{id}.{ending}").into()
}

fn place(folder: &Path) -> PathBuf {
    in_target("submit", folder, "rs")
}

fn receipt_place(folder: &Path) -> PathBuf {
    in_target("bundle", folder, "receipt")
}

/// The problem's manifest and the workspace's, but for what only judging reads: a new limit or helper
/// changes no submission.
pub fn recipe(folder: &Path) -> String {
    let mut manifest = read_toml(&folder.join("Cargo.toml")).unwrap_or_default();
    manifest.remove("example");
    manifest.remove("dev-dependencies");
    if let Some(package) = manifest.get_mut("package").and_then(toml::Value::as_table_mut) {
        package.remove("metadata");
    }
    let workspace = read_toml(Path::new("Cargo.toml")).unwrap_or_default();
    format!("{manifest}{workspace}")
}

pub fn write(folder: &Path, text: &[u8], mut receipt: Receipt) -> Result<PathBuf> {
    let place = place(folder);
    files::write_whole(&place, text)?;
    receipt.add(&place);
    receipt.save(&receipt_place(folder))?;
    Ok(place)
}

pub fn remove_if_outdated(folder: &Path) -> Result<()> {
    let is_current = || Receipt::load_if_current(&receipt_place(folder), &recipe(folder)).is_some();
    if place(folder).exists() && !is_current() {
        remove(folder)?;
        eprintln!(
            "note: removed {}, which no longer matches the source; a copy is in target/outdated",
            place(folder).display()
        );
    }
    Ok(())
}

/// Returns the file's place if there was one. It is only moved, in case the user has edited it.
pub fn remove(folder: &Path) -> Result<Option<PathBuf>> {
    let place = place(folder);
    if !place.exists() {
        return Ok(None);
    }
    files::rename(&place, &in_target("outdated", folder, "rs"))?;
    Ok(Some(place))
}
