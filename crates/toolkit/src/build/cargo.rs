//! Calls cargo on some problems that are built with the same flags.

use super::BUILD;
use super::messages::Messages;
use super::view::View;
use crate::dependencies::Need;
use crate::judge::Verdict;
use crate::leetcode;
use crate::problem::{BuildMode, Problem, package_name};
use crate::system::interrupt;
use anyhow::{Context, Error, Result, anyhow, ensure};
use cargo_metadata::Artifact;
use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// Debug assertions go on in all that runs. Procedural macros stay as they are already built.
const DEBUG_SETTINGS: [&str; 2] =
    ["profile.judge.debug-assertions=true", "profile.judge.build-override.debug-assertions=false"];

#[derive(Clone, Copy, PartialEq)]
pub enum TargetKind {
    Solution,
    /// With line tables for a backtrace, which make a build a quarter slower.
    TracedSolution,
    /// One of the crate's examples.
    Helper,
}

/// A program to build.
pub struct Target {
    pub name: String,
    pub kind: TargetKind,
    /// Where the run wants its copy.
    pub copy: Option<PathBuf>,
}

/// What one call of `cargo build` did.
pub struct Build {
    pub artifacts: Vec<Artifact>,
    pub failure: Option<Error>,
}

#[derive(Debug)]
pub struct CompileError {
    errors: String,
    pub needs: BTreeSet<Need>,
}

impl Display for CompileError {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(&self.errors)
    }
}

pub struct Cargo<'a> {
    problems: &'a [&'a Problem],
    targets: &'a [Target],
    view: View,
    /// That of the view, or else that of the real workspace.
    manifest: PathBuf,
}

impl<'a> Cargo<'a> {
    pub fn new(problems: &'a [&'a Problem], targets: &'a [Target]) -> Result<Self> {
        let view = View::of(problems)?;
        Ok(Self { problems, targets, manifest: view.root.join("Cargo.toml"), view })
    }

    /// A path that cargo gave, as it is known outside the view.
    pub fn plain(&self, path: &Path) -> PathBuf {
        super::receipt::from_root(&self.view.real(path)).into()
    }

    /// Tells apart the builds of one program that take turns at the same path.
    pub fn variant(&self) -> String {
        let is_traced = self.targets.iter().any(|target| target.kind == TargetKind::TracedSolution);
        format!("{} {is_traced}", flags_of(self.problems[0]))
    }

    pub fn build(&mut self) -> Result<Build> {
        // Without `--offline`, cargo would ask the registry about each crate that is new to the view.
        let mut attempt = self.attempt(&["--offline"])?;
        if !attempt.said.has_begun {
            attempt = self.attempt(&[])?;
        }
        // The view lacks a folder outside the workspace that only a `[patch]` or the like names.
        if !attempt.said.has_begun {
            self.manifest = "Cargo.toml".into();
            let real = self.attempt(&[])?;
            if real.said.has_begun {
                attempt = real;
            }
        }
        let failure = self.failure_of(&attempt);
        Ok(Build { artifacts: attempt.said.artifacts, failure })
    }

    /// Makes cargo build these packages again, whatever it thinks of them.
    pub fn forget(&self, packages: &[String]) -> Result<()> {
        let chosen = packages.iter().map(|package| format!("--package={package}"));
        let done = run(self.command("clean").arg("--offline").args(chosen))?;
        ensure!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
        Ok(())
    }

    fn command(&self, task: &str) -> Command {
        let mut cargo = Command::new("cargo");
        cargo.args([task, "--quiet", "--color=never", "--profile=judge", "--target-dir", BUILD]);
        cargo.arg("--manifest-path").arg(&self.manifest);
        // Naming the target overrides a config that names another. It also keeps the flags below
        // from procedural macros, which are then built once for all judges.
        cargo.args(["--target", target_tuple::TARGET]);
        let first = self.problems[0];
        first.set_environment(&mut cargo);
        match first.mode {
            // These reach every library, as they do in a submission, and displace the user's own.
            BuildMode::AsJudged => {
                cargo.env("CARGO_ENCODED_RUSTFLAGS", first.profile.cfg_flags().join("\x1f"))
            }
            BuildMode::Debug => cargo.args(DEBUG_SETTINGS.map(|line| format!("--config={line}"))),
        };
        cargo
    }

    fn attempt(&self, network: &[&str]) -> Result<Attempt> {
        let mut cargo = self.command("build");
        cargo.args(["--message-format=json", "--keep-going"]).args(network);
        for problem in self.problems {
            cargo.arg(format!("--package={}", package_name(&problem.manifest)?));
        }
        for Target { name, kind, .. } in self.targets {
            let flag = if *kind == TargetKind::Helper { "--example" } else { "--bin" };
            cargo.arg(format!("{flag}={name}"));
            if *kind == TargetKind::TracedSolution {
                cargo
                    .arg(format!("--config=profile.judge.package.{name}.debug='line-tables-only'"));
            }
        }
        let done = run(&mut cargo)?;
        Ok(Attempt { said: Messages::read(&done.stdout), done })
    }

    fn failure_of(&self, Attempt { said, done }: &Attempt) -> Option<Error> {
        if done.status.success() {
            return None;
        }
        let errors = said.errors.clone() + &String::from_utf8_lossy(&done.stderr);
        let only_helpers = self.targets.iter().all(|target| target.kind == TargetKind::Helper);
        let headline = match said.blames_a_helper || only_helpers {
            true => super::helper_failure(),
            false => Verdict::Ce.because("it does not compile"),
        };
        let errors = leetcode::with_advice_for_the_source(&self.view.with_real_paths(&errors));
        Some(anyhow!(CompileError { errors, needs: said.needs.clone() }).context(headline))
    }
}

struct Attempt {
    said: Messages,
    done: Output,
}

/// The same for two problems if one call of cargo can build both.
pub fn flags_of(problem: &Problem) -> String {
    match problem.mode {
        BuildMode::AsJudged => {
            format!("{:?} {:?}", problem.profile.cfg_flags(), problem.profile.env)
        }
        BuildMode::Debug => "debug".into(),
    }
}

fn run(cargo: &mut Command) -> Result<Output> {
    let done = cargo.output().context("cannot run cargo")?;
    interrupt::check()?;
    Ok(done)
}
