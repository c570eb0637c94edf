//! A problem: its folder, its manifest, and the rules that it is judged by.

mod change;
pub mod libraries;
pub mod manifest;
mod profile;
mod settings;

pub use change::Change;
pub use profile::{PROFILES, Profile};
pub use settings::{Protocol, Settings};

use crate::judge::compare::Comparison;
use crate::process::{Limits, MB};
use crate::system::{files, text};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// Where the problems are, from the workspace's root.
pub const PROBLEMS: &str = "crates/problems";

/// Where `make archive` puts them. It is as deep, so that their relative paths still hold.
pub const ARCHIVE: &str = "crates/archive";

/// The problems that prove the library. Like archived ones, they are no members of the workspace.
const PROOFS: &str = "crates/proofs";

/// The output allowed beyond twice the answer's size, where neither problem nor judge says.
const SPARE_OUTPUT_MB: u64 = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum BuildMode {
    /// With the judge's cfgs and variables, and none of the user's `rustflags`.
    AsJudged,
    /// The other way round, and with debug assertions.
    Debug,
}

pub struct Problem {
    pub id: String,
    pub folder: PathBuf,
    pub manifest: toml::Table,
    pub settings: Settings,
    pub comparison: Comparison,
    pub profile: Profile,
    /// The judge that the user named in place of the id's.
    pub judge_override: Option<String>,
    pub mode: BuildMode,
}

impl Problem {
    /// Opens the crate in `folder`. `judge` overrides the profile that its id selects.
    pub fn open(folder: &Path, judge: Option<&str>) -> Result<Self> {
        let path = folder.join("Cargo.toml");
        let place = || path.display().to_string();
        let manifest = read_toml(&path)?;
        let id = id_of(folder).with_context(place)?;
        let settings = Settings::of(&manifest).with_context(place)?;
        let profile = match judge {
            Some(name) => Profile::named(name)?,
            None => Profile::of(&id),
        };
        // LeetCode's cases stay in its notation, whichever judge is named.
        let own = Profile::of(&id);
        let judge_of_cases = if own.adds_driver { &own } else { &profile };
        let comparison = settings.comparison(judge_of_cases).with_context(place)?;
        let judge_override = judge.map(String::from);
        Ok(Self {
            id,
            folder: folder.into(),
            manifest,
            settings,
            comparison,
            profile,
            judge_override,
            mode: BuildMode::AsJudged,
        })
    }

    /// The file that cargo starts from, within the problem's folder.
    pub fn root_file(&self) -> &str {
        let named = self.manifest.get("bin").and_then(|bins| bins.get(0)?.get("path")?.as_str());
        named.unwrap_or("src/main.rs")
    }

    /// Gives a compiler or the solution the judge's variables, unless this is a debug build.
    pub fn set_environment(&self, command: &mut Command) {
        if self.mode == BuildMode::AsJudged {
            self.profile.set_environment(command);
        }
    }

    /// The limits of a run whose answer has this many bytes.
    pub fn limits(&self, answer_size: u64) -> Limits {
        Limits {
            cpu: Duration::from_millis(self.settings.time_limit_ms),
            memory: self.settings.memory_limit_mb * MB,
            output: self.output_limit(answer_size),
        }
    }

    fn output_limit(&self, answer_size: u64) -> u64 {
        match (self.settings.output_limit_mb, self.profile.output_limit_mb) {
            // An answer past the judge's usual limit shows that this problem has a higher one.
            (None, Some(usual)) if answer_size <= usual * MB => usual * MB,
            (spare, _) => spare.unwrap_or(SPARE_OUTPUT_MB) * MB + 2 * answer_size,
        }
    }
}

/// What the user's variables say of how to open a problem.
#[derive(clap::Args)]
pub struct Choices {
    /// A judge other than the one that the id names
    #[arg(long)]
    judge: Option<String>,
    #[arg(long, hide = true)]
    debug: bool,
}

impl Choices {
    pub fn open(&self, folder: &Path) -> Result<Problem> {
        let mode = if self.debug { BuildMode::Debug } else { BuildMode::AsJudged };
        Ok(Problem { mode, ..Problem::open(folder, self.judge.as_deref())? })
    }
}

#[derive(clap::Args)]
pub struct Target {
    /// The problem's folder
    pub folder: PathBuf,
    #[command(flatten)]
    choices: Choices,
}

impl Target {
    pub fn open(&self) -> Result<Problem> {
        self.choices.open(&self.folder)
    }
}

/// Where the problem is, or else where a new one goes.
pub fn folder_of(id: &str) -> PathBuf {
    let [current, archived] = [PROBLEMS, ARCHIVE].map(|shelf| Path::new(shelf).join(id));
    if files::is_taken(&archived) && !files::is_taken(&current) { archived } else { current }
}

/// The name of the folder, or of the package if the problem stands outside a workspace.
pub fn id_of(folder: &Path) -> Result<String> {
    let shelf = folder.with_file_name("");
    match folder.file_name() {
        Some(name) if [PROBLEMS, ARCHIVE, PROOFS].iter().any(|known| shelf.ends_with(known)) => {
            Ok(name.display().to_string())
        }
        _ => Ok(package_name(&read_toml(&folder.join("Cargo.toml"))?)?.into()),
    }
}

pub fn read_toml(path: &Path) -> Result<toml::Table> {
    text::read(path)?.parse().with_context(|| path.display().to_string())
}

pub fn package_name(manifest: &toml::Table) -> Result<&str> {
    let package = manifest.get("package").context("no [package]")?;
    package.get("name").and_then(toml::Value::as_str).context("no package name")
}
