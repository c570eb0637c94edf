//! One call of cargo, for some problems that are built with the same flags.

use super::Failure;
use super::missing_crates::{Need, needs_in};
use crate::leetcode;
use crate::problem::{BuildMode, Problem};
use crate::workspace::{Build, Cargo, Compiler, Mirror, Workspace, is_error, manifest};
use anyhow::{Error, Result, anyhow};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Debug assertions go on in all that runs. Procedural macros stay as they are already built.
const DEBUG_FLAGS: [&str; 2] = [
    "--config=profile.judge.debug-assertions=true",
    "--config=profile.judge.build-override.debug-assertions=false",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    Solution,
    /// With line tables for a backtrace, which make a build a quarter slower.
    TracedSolution,
    /// One of the crate's examples.
    Helper,
}

/// A program to build.
pub struct Target {
    pub name: String,
    pub program: Program,
    /// Where the run wants its copy.
    pub copy: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
#[error("{errors}")]
pub struct CompileError {
    errors: String,
    pub needs: BTreeSet<Need>,
}

pub struct Job<'a> {
    pub workspace: &'a Workspace,
    problems: &'a [&'a Problem],
    targets: &'a [Target],
    compiler: Compiler,
    pub mirror: Mirror<'a>,
    /// The mirror's root, or else the real one.
    project: PathBuf,
}

impl<'a> Job<'a> {
    pub fn new(problems: &'a [&'a Problem], targets: &'a [Target]) -> Result<Self> {
        let workspace = &problems[0].workspace;
        let mirror = Mirror::of(workspace)?;
        for problem in problems.iter().filter(|problem| problem.profile.adds_driver) {
            replace_a_fragment(problem, &mirror)?;
        }
        let folders: Vec<&Path> = problems.iter().map(|problem| problem.folder.as_path()).collect();
        mirror.set_members(&folders)?;
        let compiler = problems[0].compiler();
        Ok(Self { workspace, problems, targets, compiler, project: mirror.root.clone(), mirror })
    }

    pub fn cargo(&self) -> Cargo<'_> {
        Cargo::for_solutions(self.workspace, &self.compiler, &self.project)
    }

    /// Tells apart the builds of one program that take turns at the same path.
    pub fn variant(&self) -> (&Compiler, bool) {
        let is_traced = self.targets.iter().any(|target| target.program == Program::TracedSolution);
        (&self.compiler, is_traced)
    }

    pub fn run(&mut self) -> Result<Build> {
        let flags = self.flags()?;
        let mirrored = self.cargo().compile("build", &flags)?;
        if mirrored.has_begun {
            return Ok(mirrored);
        }
        // The mirror lacks a folder outside the workspace that only a `[patch]` or the like names.
        self.project = self.workspace.root().into();
        let real = self.cargo().compile("build", &flags)?;
        Ok(if real.has_begun { real } else { mirrored })
    }

    fn flags(&self) -> Result<Vec<String>> {
        let mut flags = vec!["--keep-going".to_string()];
        if self.problems[0].mode == BuildMode::Debug {
            flags.extend(DEBUG_FLAGS.map(String::from));
        }
        for problem in self.problems {
            flags.push(format!("--package={}", manifest::package_name(&problem.manifest)?));
        }
        for Target { name, program, .. } in self.targets {
            let selection = if *program == Program::Helper { "--example" } else { "--bin" };
            flags.push(format!("{selection}={name}"));
            if *program == Program::TracedSolution {
                flags.push(format!(
                    "--config=profile.judge.package.{name}.debug='line-tables-only'"
                ));
            }
        }
        Ok(flags)
    }

    pub fn error_of(&self, build: &Build) -> Option<Error> {
        let errors = self.mirror.with_real_paths(build.failure.as_ref()?);
        let errors = leetcode::with_advice_for_the_source(&errors);
        let mut said = build.diagnostics.iter().filter(|said| is_error(&said.message));
        let only_helpers = self.targets.iter().all(|target| target.program == Program::Helper);
        let blames_a_helper = only_helpers || said.any(|error| error.target.is_example());
        let failure = if blames_a_helper { Failure::Helper } else { Failure::Solution };
        Some(anyhow!(CompileError { errors, needs: needs_in(build) }).context(failure))
    }
}

/// Cargo gets a whole file in place of a LeetCode solution that is none. The user's file can then
/// stay as it is, while messages still name it.
fn replace_a_fragment(problem: &Problem, mirror: &Mirror) -> Result<()> {
    let Ok(code) = fs::read_to_string(problem.folder.join(leetcode::SOURCE)) else { return Ok(()) };
    let whole = leetcode::as_whole_file(&code);
    if whole != code {
        mirror.replace(&problem.folder, Path::new(leetcode::SOURCE), &whole)?;
    }
    Ok(())
}
