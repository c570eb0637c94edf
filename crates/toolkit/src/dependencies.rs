//! Gives a problem the crates that its programs name.

use crate::problem::{Problem, Profile, libraries, manifest, package_name, read_toml};
use anyhow::Result;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use toml::Value;
use toml_edit::DocumentMut;

/// A crate's name, as a program wrote it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Need {
    pub by_helper: bool,
    pub name: String,
}

/// Adds those that are on offer and not in the manifest. Returns whether there was any.
pub fn add(problem: &Problem, needs: &BTreeSet<Need>) -> Result<bool> {
    let mut has_added = false;
    for need in needs {
        let Some(Offer { package, line }) = offer(&need.name, &problem.profile) else { continue };
        // What only a helper needs is kept from the solution and from the bundler.
        let table = if need.by_helper { "dev-dependencies" } else { "dependencies" };
        let is_new = manifest::edit(&problem.folder, |manifest| {
            let entry_in = |table: &str| manifest.get(table)?.get(&package);
            if entry_in("dependencies").is_some() || entry_in(table).is_some() {
                return Ok(false);
            }
            let entry = line.parse::<DocumentMut>()?[&package].clone();
            manifest::table(manifest, &[table])?.insert(&package, entry);
            Ok(true)
        })?;
        if is_new {
            eprintln!("note: added `{line}` to {}/Cargo.toml", problem.folder.display());
            has_added = true;
        }
    }
    Ok(has_added)
}

pub struct Offer {
    package: String,
    /// Its line in a problem's manifest.
    pub line: String,
}

/// The workspace's own crate of this name, or else the judge's, or else AtCoder's.
pub fn offer(name: &str, judge: &Profile) -> Option<Offer> {
    shared(name)
        .or_else(|| own_library(name))
        .or_else(|| published(name, judge))
        .or_else(|| published(name, &Profile::with_most_crates()))
}

fn shared(name: &str) -> Option<Offer> {
    let mut shared = libraries::shared_dependencies().into_iter();
    let (package, _) = shared.find(|(package, _)| name_in_code(package) == name)?;
    Some(Offer { line: format!("{package}.workspace = true"), package })
}

/// A library in `crates/`.
fn own_library(name: &str) -> Option<Offer> {
    let offer_in = |folder: &Path| {
        let manifest = read_toml(&folder.join("Cargo.toml")).ok()?;
        let package = package_name(&manifest).ok()?.to_string();
        let path = Value::from(format!("../../{}", folder.file_name()?.to_str()?));
        let is_wanted = name_in_code(&package) == name && folder.join("src/lib.rs").exists();
        is_wanted.then(|| Offer { line: format!("{package}.path = {path}"), package })
    };
    fs::read_dir("crates").ok()?.flatten().find_map(|entry| offer_in(&entry.path()))
}

fn published(name: &str, judge: &Profile) -> Option<Offer> {
    let (package, entry) =
        judge.crates.iter().find(|(package, _)| name_in_code(package) == name)?;
    let has_version = entry.as_str() != Some("*");
    has_version.then(|| Offer { line: format!("{package} = {entry}"), package: package.clone() })
}

pub fn name_in_code(package: &str) -> String {
    match package {
        "ac-library-rs" => "ac_library".into(),
        _ => package.replace('-', "_"),
    }
}
