//! A problem: its folder, its manifest, and the rules that it is judged by.

mod settings;

pub use settings::{Protocol, Settings};

use crate::compare::Comparison;
use crate::process::{Limits, MB};
use crate::profile::Profile;
use crate::text;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Where the problems are, from the workspace's root.
pub const PROBLEMS: &str = "crates/problems";

/// The output allowed beyond twice the answer's size, where neither problem nor judge says.
const SPARE_OUTPUT_MB: u64 = 64;

pub struct Problem {
    pub id: String,
    pub folder: PathBuf,
    pub manifest: toml::Table,
    pub settings: Settings,
    pub comparison: Comparison,
    pub profile: Profile,
    /// The judge that the user named in place of the id's.
    pub judge_override: Option<String>,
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
        let comparison = settings.comparison(&profile).with_context(place)?;
        let judge_override = judge.map(String::from);
        Ok(Self {
            id,
            folder: folder.into(),
            manifest,
            settings,
            comparison,
            profile,
            judge_override,
        })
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

#[derive(clap::Args)]
pub struct Target {
    /// The problem's folder
    pub folder: PathBuf,
    /// A judge other than the one that the id names
    #[arg(long)]
    judge: Option<String>,
}

impl Target {
    pub fn open(&self) -> Result<Problem> {
        Problem::open(&self.folder, self.judge.as_deref())
    }
}

pub fn folder_of(id: &str) -> PathBuf {
    Path::new(PROBLEMS).join(id)
}

/// The name of the folder, or of the package if the problem stands outside a workspace.
pub fn id_of(folder: &Path) -> Result<String> {
    match folder.file_name() {
        Some(name) if folder.with_file_name("").ends_with(PROBLEMS) => {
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
