//! Holds cargo to receipts. What it builds gets one, and what it keeps must have one that is current.

use super::cargo::{Build, Cargo, Target};
use super::receipt::{Receipt, Watch, from_root, short_name};
use super::{ATTEMPTS, BUILD, NEVER_STILL, dep_info};
use crate::problem::{Problem, package_name, read_toml};
use crate::system::{files, text};
use anyhow::{Context, Result, bail};
use cargo_metadata::Artifact;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// Builds the targets and copies each to its place. Returns their receipts, in order.
pub fn build(problems: &[&Problem], targets: &[Target]) -> Result<Vec<Receipt>> {
    let _lock = files::lock(Path::new(BUILD))?;
    for _ in 0..ATTEMPTS {
        let watch = Watch::start()?;
        let mut cargo = Cargo::new(problems, targets)?;
        let build = cargo.build()?;
        let Some(mut receipts) = audit(&cargo, &build, &watch)? else { continue };
        if let Some(failure) = build.failure {
            return Err(failure);
        }
        return targets.iter().map(|target| deliver(target, &build, &mut receipts)).collect();
    }
    bail!(NEVER_STILL)
}

/// Receipts, by the file that each vouches for.
type Receipts = HashMap<PathBuf, Receipt>;

/// `None` if the build cannot be trusted, and is to be run again.
fn audit(cargo: &Cargo, build: &Build, watch: &Watch) -> Result<Option<Receipts>> {
    let mut receipts = Receipts::new();
    let mut outdated = Vec::new();
    let mut is_trusted = true;
    for artifact in build.artifacts.iter().filter(|artifact| can_be_audited(artifact, build)) {
        let product = product_of(artifact);
        let place = receipt_place(cargo, artifact);
        let receipt = match artifact.fresh {
            true => Receipt::load_if_current(&place, &recipe(cargo, artifact, build)),
            false => issue_receipt(cargo, build, artifact, watch, &place)?,
        };
        match receipt {
            Some(receipt) => _ = receipts.insert(product.into(), receipt),
            None if artifact.fresh => outdated.push(package_of(artifact)?),
            None => is_trusted = false,
        }
    }
    if !outdated.is_empty() {
        cargo.forget(&outdated)?;
        is_trusted = false;
    }
    Ok(is_trusted.then_some(receipts))
}

/// A build script is audited with its package. A failed build lists no sources for its programs.
fn can_be_audited(artifact: &Artifact, build: &Build) -> bool {
    let is_unlisted = artifact.executable.is_some() && build.failure.is_some();
    !artifact.target.is_custom_build() && !is_unlisted
}

/// Which package it is, and which files its build script finds. Cargo itself compares its flags,
/// features and compiler by value.
fn recipe(cargo: &Cargo, artifact: &Artifact, build: &Build) -> String {
    let mut names = script_inputs(artifact, build);
    names.push(artifact.manifest_path.clone().into());
    names.iter().map(|name| format!("{}\n", cargo.plain(name).display())).collect()
}

/// A library's file name tells how it was built, and a program's does not.
fn receipt_place(cargo: &Cargo, artifact: &Artifact) -> PathBuf {
    let variant = artifact.executable.as_ref().map(|_| cargo.variant());
    let name = short_name((from_root(product_of(artifact)), variant));
    Path::new(BUILD).join("receipts").join(name)
}

fn issue_receipt(
    cargo: &Cargo,
    build: &Build,
    artifact: &Artifact,
    watch: &Watch,
    place: &Path,
) -> Result<Option<Receipt>> {
    files::remove(place)?;
    let given = [dep_info::read(&listing_of(artifact))?, script_inputs(artifact, build)].concat();
    let sources: Vec<PathBuf> = given.iter().map(|source| cargo.plain(source)).collect();
    let Some(mut receipt) = watch.receipt(&recipe(cargo, artifact, build), &sources)? else {
        return Ok(None);
    };
    receipt.add(product_of(artifact));
    for library in libraries_of(artifact, build)? {
        receipt.add(product_of(library));
    }
    receipt.save(place)?;
    Ok(Some(receipt))
}

/// Nothing lists what a build script reads, so all of its package counts.
fn script_inputs(artifact: &Artifact, build: &Build) -> Vec<PathBuf> {
    let is_its_script = |other: &Artifact| {
        other.target.is_custom_build() && other.manifest_path == artifact.manifest_path
    };
    if !build.artifacts.iter().any(is_its_script) {
        return Vec::new();
    }
    files::below(artifact.manifest_path.with_file_name("").as_ref()).collect()
}

/// `name.d` lies beside a program `name`, and beside a library `libname.rlib`.
fn listing_of(artifact: &Artifact) -> PathBuf {
    let product = product_of(artifact);
    if artifact.executable.is_some() {
        return product.with_extension("d");
    }
    let stem = product.file_stem().unwrap_or_default().to_string_lossy();
    product.with_file_name(format!("{}.d", stem.strip_prefix("lib").unwrap_or(&stem)))
}

/// The path libraries that its manifest names. A name in a comment costs only a needless build.
fn libraries_of<'a>(artifact: &Artifact, build: &'a Build) -> Result<Vec<&'a Artifact>> {
    let manifest = text::read(artifact.manifest_path.as_ref())?;
    let mut libraries = Vec::new();
    for other in &build.artifacts {
        let is_library = other.executable.is_none() && !other.target.is_custom_build();
        if is_library && manifest.contains(&package_of(other)?) {
            libraries.push(other);
        }
    }
    Ok(libraries)
}

fn product_of(artifact: &Artifact) -> &Path {
    artifact.filenames[0].as_ref()
}

fn package_of(artifact: &Artifact) -> Result<String> {
    Ok(package_name(&read_toml(artifact.manifest_path.as_ref())?)?.into())
}

fn deliver(target: &Target, build: &Build, receipts: &mut Receipts) -> Result<Receipt> {
    let missing = || format!("cargo did not build {}", target.name);
    let mut named = build.artifacts.iter().filter(|artifact| artifact.target.name == target.name);
    let binary = named.find_map(|artifact| artifact.executable.as_ref()).with_context(missing)?;
    let binary = binary.as_std_path();
    if let Some(copy) = &target.copy {
        files::copy(binary, copy)?;
    }
    receipts.remove(binary).with_context(missing)
}
