//! The programs that come with a problem: checker, interactor, generator and brute force.

mod example;
mod find;

pub use example::register;
pub use find::{is_interactive, own, tools};

use crate::problem::{Problem, Protocol, Settings};
use crate::process::{Limits, MB};
use crate::system::message;
use anyhow::Result;
use std::fmt::{self, Display, Formatter};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Checker,
    Interactor,
    Generator,
    Brute,
}

impl Role {
    pub const ALL: &[Self] = &[Self::Checker, Self::Interactor, Self::Generator, Self::Brute];
    pub const FOR_JUDGING: &[Self] = &[Self::Checker, Self::Interactor];

    /// The name of its file, and its key in the metadata.
    pub fn name(self) -> &'static str {
        match self {
            Self::Checker => "checker",
            Self::Interactor => "interactor",
            Self::Generator => "generator",
            Self::Brute => "brute",
        }
    }

    fn file_in(self, settings: &Settings) -> Option<&Path> {
        match self {
            Self::Checker => settings.checker.as_deref(),
            Self::Interactor => settings.interactor.as_deref(),
            Self::Generator => settings.generator.as_deref(),
            Self::Brute => settings.brute.as_deref(),
        }
    }
}

impl Display for Role {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// How a helper's file becomes a process.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    /// Rust that is a target of the problem's crate, and so may use its dependencies.
    RustInCrate,
    /// Rust from outside the problem.
    Rust,
    Cpp,
    Python,
    Executable,
    /// One of the official tools of a heuristic contest, which are a cargo project.
    Tool,
}

pub struct Helper {
    pub role: Role,
    pub language: Language,
    pub source: PathBuf,
    /// Where this run keeps its binary, or else the source itself.
    pub program: PathBuf,
    pub protocol: Protocol,
    pub limits: Limits,
}

impl Helper {
    pub fn command(&self) -> Command {
        if self.language != Language::Python {
            return Command::new(&self.program);
        }
        let mut python = Command::new("python3");
        // Python would trust its cache of an imported module by the source's time.
        python.env("PYTHONDONTWRITEBYTECODE", "1").arg(&self.program);
        python
    }
}

/// The helpers of one run, at most one in each role.
#[derive(Default)]
pub struct Helpers {
    pub all: Vec<Helper>,
    /// The checker that the user named in place of the problem's own.
    pub outside: Option<PathBuf>,
}

impl Helpers {
    /// `outside` is a checker to take in place of the problem's own. Binaries will be in `folder`.
    pub fn find(
        problem: &Problem,
        roles: &[Role],
        outside: Option<&Path>,
        folder: &Path,
    ) -> Result<Self> {
        let stand_in = match outside {
            Some(path) => Some(find::outside(problem, path)?),
            None => validator_of_package(problem)?,
        };
        let cpu = Duration::from_secs(5).max(problem.limits(0).cpu * 2);
        let limits = Limits { cpu, memory: 2048 * MB, output: 1024 * MB };
        let mut helpers = Vec::new();
        for &role in roles {
            let found = match stand_in.clone().filter(|found| found.role == role) {
                Some(found) => Some(found),
                None => find::own(problem, role)?.or(find::tool(problem, role)?),
            };
            let found = found.or_else(|| find::of_proof(problem, role));
            let Some(find::Found { language, source, protocol, .. }) = found else { continue };
            let program = match language {
                Language::Python | Language::Executable => path::absolute(&source)?,
                _ => folder.join(role.name()),
            };
            helpers.push(Helper { role, language, source, program, protocol, limits });
        }
        Ok(Self { all: helpers, outside: outside.map(PathBuf::from) })
    }

    pub fn get(&self, role: Role) -> Option<&Helper> {
        self.all.iter().find(|helper| helper.role == role)
    }
}

/// The cases of a package are judged by its validator, unless the problem has a helper for that.
fn validator_of_package(problem: &Problem) -> Result<Option<find::Found>> {
    let Some(package) = &problem.package else { return Ok(None) };
    for &role in Role::FOR_JUDGING {
        if find::own(problem, role)?.is_some() {
            return Ok(None);
        }
    }
    if package.lacks_validator() {
        message::warn(
            "the package asks for a validator of its own, and has none, so a right output may fail\n\
             set a TOLERANCE, or write a checker with `make template T=checker`",
        );
    }
    let Some(folder) = package.validator() else { return Ok(None) };
    let found = find::outside(problem, &folder)?;
    message::note(format!("the package's {} is {}", found.role, found.source.display()));
    Ok(Some(found))
}

#[cfg(test)]
mod tests;
