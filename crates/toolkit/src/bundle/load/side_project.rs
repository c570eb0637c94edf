//! Asks cargo about one problem through a small project on the side. The whole workspace would be
//! slower, and would fail on any broken neighbour.

use super::workspace::Workspace;
use crate::problem::Problem;
use crate::system::files;
use anyhow::{Context, Result, ensure};
use cargo_metadata::{Message, Metadata, MetadataCommand};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use target_tuple::TARGET;
use toml::Table;

const PACKAGE: &str =
    "[package]\nname = 'frontier-side'\nedition = '2021'\n[lib]\npath = 'lib.rs'\n[workspace]\n";

pub struct SideProject {
    /// That of the real workspace.
    root: PathBuf,
    folder: PathBuf,
    manifest: String,
}

impl SideProject {
    pub fn new(workspace: &Workspace, name: &str, tables: &Table) -> Self {
        let folder = workspace.root.join("target/bundle").join(name);
        Self { root: workspace.root.clone(), folder, manifest: format!("{PACKAGE}{tables}") }
    }

    pub fn standing_in_for(problem: &Problem, workspace: &Workspace) -> Result<Self> {
        Ok(Self::new(workspace, &problem.id, &workspace.tables_of(problem)?))
    }

    /// A twin with these dependencies for a target that never is, so that they only choose versions.
    pub fn with_pins(&self, pins: &Table) -> Self {
        let manifest = format!("{}\n[target.'cfg(any())'.dependencies]\n{pins}", self.manifest);
        Self { root: self.root.clone(), folder: self.folder.join("pinned"), manifest }
    }

    /// Cargo's build folder, which all side projects share.
    pub fn build_folder(&self) -> PathBuf {
        self.root.join("target/bundle/build")
    }

    pub fn metadata(&self) -> Result<Metadata> {
        let json = self.cargo(&["metadata", "--format-version=1", "--filter-platform", TARGET])?;
        Ok(MetadataCommand::parse(json)?)
    }

    /// Runs `build`, `check` or `clean` with these flags, and returns what it says.
    pub fn run(&self, task: &str, flags: &[&str]) -> Result<Vec<Message>> {
        // Naming the target overrides a config that names another.
        let mut arguments = vec![task, "--release", "--target", TARGET];
        if task != "clean" {
            arguments.push("--message-format=json-render-diagnostics");
        }
        let said = self.cargo(&[&arguments, flags].concat())?;
        Ok(Message::parse_stream(said.as_bytes()).flatten().collect())
    }

    /// Checks one library afresh with these flags for rustc, and returns what that says.
    pub fn lint(&self, package: &str, flags: &[String]) -> Result<Vec<Message>> {
        let which = ["--target", TARGET, "--package", package];
        // Cargo goes by the times of files, which `mv` can bring back.
        self.cargo(&[&["clean"], &which[..]].concat())?;
        let mut arguments = vec!["rustc", "--profile=check", "--lib", "--message-format=json"];
        arguments.extend(which);
        arguments.push("--");
        arguments.extend(flags.iter().map(String::as_str));
        Ok(Message::parse_stream(self.cargo(&arguments)?.as_bytes()).flatten().collect())
    }

    /// It has the workspace's locked versions.
    fn cargo(&self, arguments: &[&str]) -> Result<String> {
        let _lock = files::lock(&self.folder)?;
        let manifest = self.folder.join("Cargo.toml");
        if fs::read_to_string(&manifest).ok().as_ref() != Some(&self.manifest) {
            files::write(&self.folder.join("lib.rs"), "")?;
            files::write(&manifest, &self.manifest)?;
        }
        if let Ok(lock) = fs::read(self.root.join("Cargo.lock")) {
            files::write(&self.folder.join("Cargo.lock"), lock)?;
        }
        let run = |network: &[&str]| {
            let mut cargo = Command::new("cargo");
            cargo.current_dir(&self.folder).env("CARGO_TARGET_DIR", self.build_folder());
            cargo.args(arguments).args(network).output().context("cannot run cargo")
        };
        let offline = run(&["--offline"])?;
        let done = if offline.status.success() { offline } else { run(&[])? };
        ensure!(done.status.success(), "cargo failed:\n{}", String::from_utf8_lossy(&done.stderr));
        Ok(String::from_utf8(done.stdout)?)
    }
}
