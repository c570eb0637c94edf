//! Calls cargo on one problem, and reads what cargo says.

use super::{BUILD, Manner};
use crate::files;
use crate::problem::{PROBLEMS, Problem};
use crate::process::interrupt;
use crate::text;
use crate::verdict::Verdict;
use anyhow::{Context, Error, Result, anyhow, ensure};
use serde::Deserialize;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Output};

/// A program to build, and where the run wants its copy.
pub struct Target {
    pub name: String,
    /// A helper is one of the crate's examples, and the solution is its binary.
    pub is_helper: bool,
    pub copy: PathBuf,
}

/// One line of cargo's JSON.
#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum Line {
    CompilerArtifact(Artifact),
    CompilerMessage { target: Unit, message: Diagnostic },
    BuildFinished,
}

#[derive(Deserialize)]
pub struct Artifact {
    package_id: String,
    pub manifest_path: PathBuf,
    pub target: Unit,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
    /// Whether cargo kept it, going by the times of its sources.
    pub fresh: bool,
}

#[derive(Deserialize)]
pub struct Unit {
    pub name: String,
    kind: Vec<String>,
}

impl Unit {
    pub fn is(&self, kind: &str) -> bool {
        self.kind.iter().any(|own| own == kind)
    }
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: String,
}

/// What one call of `cargo build` did.
pub struct Build {
    /// Those of path packages. A registry's or a git commit's sources never change.
    pub artifacts: Vec<Artifact>,
    pub failure: Option<Error>,
    /// Whether cargo got as far as compiling.
    has_begun: bool,
}

pub struct Cargo<'a> {
    problem: &'a Problem,
    manner: Manner,
    /// The workspace's root, or that of a view of it.
    root: PathBuf,
}

impl<'a> Cargo<'a> {
    pub fn new(problem: &'a Problem, manner: Manner) -> Result<Self> {
        Ok(Self { problem, manner, root: std::env::current_dir()? })
    }

    /// A path that cargo gave, as it is known outside any view.
    pub fn plain(&self, path: &Path) -> PathBuf {
        path.strip_prefix(&self.root).unwrap_or(path).into()
    }

    pub fn build(&mut self, targets: &[Target]) -> Result<Build> {
        let build = self.build_here(targets)?;
        if build.has_begun {
            return Ok(build);
        }
        // One broken manifest stops the whole workspace.
        self.root = view_without_neighbours(self.problem)?;
        self.build_here(targets)
    }

    /// Makes cargo build these packages again, whatever it thinks of them.
    pub fn forget(&self, packages: &[String]) -> Result<()> {
        let chosen = packages.iter().map(|package| format!("--package={package}"));
        let done = run(self.command("clean").args(chosen))?;
        ensure!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
        Ok(())
    }

    fn command(&self, task: &str) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.args([task, "--quiet", "--color=never", "--profile=judge", "--target-dir", BUILD]);
        cargo.arg("--manifest-path").arg(self.root.join(&self.problem.folder).join("Cargo.toml"));
        // Naming the target overrides a config that names another. It also keeps the flags below
        // from procedural macros, which are then built once for all judges.
        cargo.args(["--target", target_tuple::TARGET]);
        if self.manner == Manner::AsJudged {
            // These reach every library, as they do in a submission, and displace the user's own.
            cargo.env("CARGO_ENCODED_RUSTFLAGS", self.problem.profile.cfg_flags().join("\x1f"));
            self.problem.profile.set_environment(&mut cargo);
        }
        cargo
    }

    fn build_here(&self, targets: &[Target]) -> Result<Build> {
        let mut cargo = self.command("build");
        cargo.arg("--message-format=json");
        for target in targets {
            let flag = if target.is_helper { "--example" } else { "--bin" };
            cargo.arg(format!("{flag}={}", target.name));
        }
        let done = run(&mut cargo)?;

        let mut build = Build { artifacts: Vec::new(), failure: None, has_begun: false };
        let mut errors = String::new();
        let mut blames_a_helper = targets.iter().all(|target| target.is_helper);
        for line in String::from_utf8_lossy(&done.stdout).lines() {
            match serde_json::from_str(line) {
                Ok(Line::CompilerArtifact(artifact)) if artifact.is_local() => {
                    build.artifacts.push(artifact);
                }
                Ok(Line::CompilerMessage { target, message }) if message.level == "error" => {
                    blames_a_helper |= target.is("example");
                    errors += &message.rendered;
                }
                Ok(Line::BuildFinished) => build.has_begun = true,
                _ => {}
            }
        }
        if !done.status.success() {
            errors += &String::from_utf8_lossy(&done.stderr);
            let headline = match blames_a_helper {
                true => super::helper_failure(),
                false => Verdict::Ce.because("it does not compile"),
            };
            let view = format!("{}/", self.root.display());
            build.failure = Some(anyhow!(errors.replace(&view, "")).context(headline));
        }
        Ok(build)
    }
}

impl Artifact {
    fn is_local(&self) -> bool {
        self.package_id.starts_with("path+")
    }
}

fn run(cargo: &mut Command) -> Result<Output> {
    let done = cargo.output().context("cannot run cargo")?;
    interrupt::check()?;
    Ok(done)
}

/// A workspace of links to this one, whose only problem is this.
fn view_without_neighbours(problem: &Problem) -> Result<PathBuf> {
    let view = path::absolute(Path::new(BUILD).join("view"))?;
    files::empty_folder(&view)?;
    for entry in fs::read_dir(".")? {
        let name = entry?.file_name();
        if !["Cargo.toml", "Cargo.lock", "target"].iter().any(|own| name == *own) {
            symlink(path::absolute(&name)?, view.join(&name))?;
        }
    }
    let manifest = text::read(Path::new("Cargo.toml"))?;
    let narrowed = manifest.replace(&format!("{PROBLEMS}/*"), &problem.folder.to_string_lossy());
    files::write(&view.join("Cargo.toml"), narrowed)?;
    files::copy(Path::new("Cargo.lock"), &view.join("Cargo.lock"))?;
    Ok(view)
}
