//! What cargo says of a build in its JSON messages. Only they tell where a crate's files are.

use super::rendered_errors;
use anyhow::{Result, bail};
use cargo_metadata::{Artifact, BuildScript, CompilerMessage, Message};
use std::collections::BTreeSet;
use std::env::consts::DLL_EXTENSION;
use std::process::Output;

#[derive(Default)]
pub struct Build {
    pub artifacts: Vec<Artifact>,
    pub diagnostics: Vec<CompilerMessage>,
    pub scripts: Vec<BuildScript>,
    /// Whether cargo got as far as compiling.
    pub has_begun: bool,
    /// The errors of rustc and cargo, unless the build succeeded.
    pub failure: Option<String>,
}

impl Build {
    pub(super) fn read(done: &Output) -> Result<Self> {
        let mut build = Self::default();
        for message in Message::parse_stream(&done.stdout[..]).flatten() {
            match message {
                Message::CompilerArtifact(artifact) => build.artifacts.push(artifact),
                Message::CompilerMessage(diagnostic) => build.diagnostics.push(diagnostic),
                Message::BuildScriptExecuted(script) => build.scripts.push(script),
                Message::BuildFinished(_) => build.has_begun = true,
                // An artifact that is passed over would never be checked against its sources.
                Message::TextLine(line) if line.starts_with(r#"{"reason":"compiler-artifact""#) => {
                    bail!("this cargo tells of an artifact in an unknown form: {line}")
                }
                _ => {}
            }
        }
        if !done.status.success() {
            let errors = rendered_errors(build.diagnostics.iter().map(|said| &said.message));
            build.failure = Some(errors + &String::from_utf8_lossy(&done.stderr));
        }
        Ok(build)
    }

    pub fn or_fail(self) -> Result<Self> {
        match self.failure {
            Some(errors) => bail!("cargo failed:\n{errors}"),
            None => Ok(self),
        }
    }

    /// The flags that hand one library of the bundler's build to rustc, under this name.
    pub fn extern_flags(
        &self,
        name: &str,
        is_it: impl Fn(&Artifact) -> bool,
    ) -> Result<Vec<String>> {
        let is_for_the_program = |artifact: &&Artifact| {
            artifact.profile.opt_level != "0" || artifact.target.is_proc_macro()
        };
        let Some(artifact) = self.artifacts.iter().filter(is_for_the_program).find(|&it| is_it(it))
        else {
            bail!("cargo did not build {name}");
        };
        // An rlib may leave its metadata to the `.rmeta` beside it.
        let is_linked = |extension: &str| ["rlib", "rmeta", DLL_EXTENSION].contains(&extension);
        let files =
            artifact.filenames.iter().filter(|file| file.extension().is_some_and(is_linked));
        Ok(files.map(|file| format!("--extern={name}={file}")).collect())
    }

    /// The flags by which rustc finds what those libraries depend on.
    pub fn search_flags(&self) -> BTreeSet<String> {
        let libraries = self.artifacts.iter().filter(|artifact| !artifact.target.is_custom_build());
        let folders =
            libraries.flat_map(|artifact| &artifact.filenames).filter_map(|file| file.parent());
        folders.map(|folder| format!("-Ldependency={folder}")).collect()
    }
}
