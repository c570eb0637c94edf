//! A problem: its folder, its manifest, and the rules that it is judged by.

mod change;
mod comparison;
pub mod id;
mod package;
mod page;
mod profile;
mod settings;
mod system;
mod validator_flags;

pub use change::Change;
pub use comparison::{Comparison, Freedom};
pub use package::{Aggregation, Grading, Package};
pub use profile::{PROFILES, Profile};
pub use settings::{Objective, Protocol, Settings};
pub use system::{PLAIN_MACHINE, System};
pub use validator_flags::ValidatorFlags;

use crate::process::{Environment, Limits, MB};
use crate::workspace::{Compiler, Workspace, manifest};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::time::Duration;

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
    pub workspace: Workspace,
    pub id: String,
    pub folder: PathBuf,
    pub manifest: toml::Table,
    pub settings: Settings,
    pub comparison: Comparison,
    pub profile: Profile,
    /// The judge that the user named in place of the id's.
    pub judge_override: Option<String>,
    pub mode: BuildMode,
    /// The one that the cases or the checker of this run come from. Its rules hold.
    pub package: Option<Package>,
}

impl Problem {
    /// Opens the crate in `folder`. `judge` overrides the profile that its id selects.
    pub fn open(workspace: &Workspace, folder: &Path, judge: Option<&str>) -> Result<Self> {
        let place = || folder.join(manifest::FILE).display().to_string();
        let manifest = manifest::read(folder)?;
        let id = id::of(folder).with_context(place)?;
        let own = Profile::of(&id);
        let profile = judge.map_or(Ok(own.clone()), Profile::named)?;
        let settings = Settings::of(&manifest, &profile).with_context(place)?;
        // LeetCode's cases stay in its notation, whichever judge is named.
        let judge_of_cases = if own.adds_driver { &own } else { &profile };
        Ok(Self {
            workspace: workspace.clone(),
            id,
            folder: folder.into(),
            manifest,
            comparison: settings.comparison(judge_of_cases).with_context(place)?,
            settings,
            profile,
            judge_override: judge.map(String::from),
            mode: BuildMode::AsJudged,
            package: None,
        })
    }

    /// Takes on the rules of the package that one of these paths belongs to, if any does.
    pub fn adopt_package<'a>(&mut self, paths: impl IntoIterator<Item = &'a Path>) -> Result<()> {
        let mut packages = paths.into_iter().filter_map(|path| Package::around(path).transpose());
        self.package = packages.next().transpose()?;
        self.settings.interactive |= self.package.as_ref().is_some_and(Package::is_interactive);
        Ok(())
    }

    pub fn objective(&self) -> Objective {
        let of_package = self.package.as_ref().and_then(Package::objective);
        of_package.or(self.settings.objective).unwrap_or(Objective::Max)
    }

    /// The file that cargo starts from, within the problem's folder.
    pub fn root_file(&self) -> &str {
        let named = self.manifest.get("bin").and_then(|bins| bins.get(0)?.get("path")?.as_str());
        named.unwrap_or("src/main.rs")
    }

    /// That of the compiler and of the solution.
    pub fn environment(&self) -> Environment {
        match self.mode {
            BuildMode::AsJudged => Environment::Judges(self.profile.env.clone()),
            BuildMode::Debug => Environment::Inherited,
        }
    }

    /// The judge's cfgs reach every library, as they do in a submission.
    pub fn compiler(&self) -> Compiler {
        let rustflags = (self.mode == BuildMode::AsJudged).then(|| self.profile.cfg_flags());
        Compiler { rustc: None, rustflags, environment: self.environment() }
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

#[cfg(test)]
mod tests;
