//! Holds cargo to receipts. What it builds gets one, and what it keeps must have one that is current.

use super::Receipt;
use super::clock::{BuildClock, until_undisturbed};
use super::job::{Job, Target};
use crate::problem::Problem;
use crate::system::{digest, files, text};
use crate::workspace::{Build, manifest, paths};
use anyhow::{Context, Result};
use cargo_metadata::Artifact;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// Receipts, by the file that each vouches for.
type Receipts = HashMap<PathBuf, Receipt>;

/// Builds the targets and copies each to its place. Returns their receipts, in order.
pub fn build(problems: &[&Problem], targets: &[Target]) -> Result<Vec<Receipt>> {
    let workspace = &problems[0].workspace;
    let _lock = files::lock(&workspace.path(paths::BUILD))?;
    let (build, mut receipts) = until_undisturbed(workspace, |clock| {
        let mut job = Job::new(problems, targets)?;
        let mut build = job.run()?;
        // The sources from a registry or a git commit never change.
        build.artifacts.retain(|artifact| artifact.package_id.repr.starts_with("path+"));
        let audit = Audit { job: &job, build: &build, clock };
        let Some(receipts) = audit.receipts()? else { return Ok(None) };
        match job.error_of(&build) {
            Some(error) => Err(error),
            None => Ok(Some((build, receipts))),
        }
    })?;
    targets.iter().map(|target| deliver(target, &build, &mut receipts)).collect()
}

struct Audit<'a> {
    job: &'a Job<'a>,
    build: &'a Build,
    clock: &'a BuildClock<'a>,
}

impl Audit<'_> {
    /// `None` if the build cannot be trusted, and is to be run again.
    fn receipts(&self) -> Result<Option<Receipts>> {
        let mut receipts = Receipts::new();
        let mut outdated = Vec::new();
        let mut is_trusted = true;
        for artifact in self.build.artifacts.iter().filter(|artifact| self.covers(artifact)) {
            let place = self.receipt_place(artifact);
            let receipt = match artifact.fresh {
                true => {
                    Receipt::load_if_current(self.job.workspace, &place, &self.recipe(artifact))
                }
                false => self.issue_receipt(artifact, &place)?,
            };
            match receipt {
                Some(receipt) => _ = receipts.insert(product_of(artifact).into(), receipt),
                None if artifact.fresh => outdated.push(package_of(artifact)?),
                None => is_trusted = false,
            }
        }
        if !outdated.is_empty() {
            self.job.cargo().clean(&outdated)?;
            is_trusted = false;
        }
        Ok(is_trusted.then_some(receipts))
    }

    /// A build script is audited with its package. A failed build lists no sources for its programs.
    fn covers(&self, artifact: &Artifact) -> bool {
        let is_unlisted = artifact.executable.is_some() && self.build.failure.is_some();
        !artifact.target.is_custom_build() && !is_unlisted
    }

    /// Which package it is, and which files its build script finds. Cargo itself compares its flags,
    /// features and compiler by value.
    fn recipe(&self, artifact: &Artifact) -> String {
        let mut names = self.script_inputs(artifact);
        names.push(artifact.manifest_path.clone().into());
        names
            .iter()
            .map(|name| format!("{}\n", self.job.mirror.real_path(name).display()))
            .collect()
    }

    /// A library's file name tells how it was built, and a program's does not.
    fn receipt_place(&self, artifact: &Artifact) -> PathBuf {
        let workspace = self.job.workspace;
        let variant = artifact.executable.as_ref().map(|_| self.job.variant());
        let name = digest::name((workspace.relative(product_of(artifact)), variant));
        workspace.path(paths::RECEIPTS).join(name)
    }

    fn issue_receipt(&self, artifact: &Artifact, place: &Path) -> Result<Option<Receipt>> {
        files::remove(place)?;
        let given = [self.job.cargo().sources_of(artifact)?, self.script_inputs(artifact)].concat();
        let sources = Vec::from_iter(given.iter().map(|source| self.job.mirror.real_path(source)));
        let Some(mut receipt) = self.clock.receipt(&self.recipe(artifact), &sources)? else {
            return Ok(None);
        };
        for built in self.libraries_of(artifact)?.into_iter().chain([artifact]) {
            receipt.add(self.job.workspace, product_of(built));
        }
        receipt.save(place)?;
        Ok(Some(receipt))
    }

    /// Nothing lists what a build script reads, so all of its package counts.
    fn script_inputs(&self, artifact: &Artifact) -> Vec<PathBuf> {
        let is_its_script = |other: &Artifact| {
            other.target.is_custom_build() && other.manifest_path == artifact.manifest_path
        };
        if !self.build.artifacts.iter().any(is_its_script) {
            return Vec::new();
        }
        files::below(artifact.manifest_path.with_file_name("").as_ref()).collect()
    }

    /// The path libraries that its manifest names. A name in a comment costs only a needless build.
    fn libraries_of(&self, artifact: &Artifact) -> Result<Vec<&Artifact>> {
        let manifest = text::read(artifact.manifest_path.as_ref())?;
        let mut libraries = Vec::new();
        for other in &self.build.artifacts {
            let is_library = other.executable.is_none() && !other.target.is_custom_build();
            if is_library && manifest.contains(&package_of(other)?) {
                libraries.push(other);
            }
        }
        Ok(libraries)
    }
}

fn product_of(artifact: &Artifact) -> &Path {
    artifact.filenames[0].as_ref()
}

fn package_of(artifact: &Artifact) -> Result<String> {
    let manifest = manifest::read(artifact.manifest_path.with_file_name("").as_ref())?;
    Ok(manifest::package_name(&manifest)?.into())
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
