//! The table `[package.metadata]` of a problem's manifest.

use super::{Comparison, Profile};
use crate::system::suggest::suggest;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use toml::{Table, Value};

const KEYS: [&str; 17] = [
    "title",
    "url",
    "time-limit-ms",
    "memory-limit-mb",
    "output-limit-mb",
    "input-file",
    "output-file",
    "compare",
    "tolerance",
    "objective",
    "interactive",
    "protocol",
    "checker",
    "interactor",
    "generator",
    "brute",
    "tools",
];

#[derive(Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    pub title: String,
    pub url: String,
    pub time_limit_ms: u64,
    pub memory_limit_mb: u64,
    pub output_limit_mb: Option<u64>,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub compare: Option<String>,
    pub tolerance: Option<f64>,
    pub objective: Option<Objective>,
    pub interactive: bool,
    pub protocol: Protocol,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub brute: Option<PathBuf>,
    pub tools: Option<PathBuf>,
}

/// Whether a higher or a lower score is better.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Objective {
    Max,
    Min,
}

/// The convention that a checker or an interactor follows.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    Testlib,
    Kattis,
    /// That of the official tools of its heuristic contests, which no manifest needs to name.
    #[serde(skip)]
    AtCoder,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: String::new(),
            url: String::new(),
            time_limit_ms: 2000,
            memory_limit_mb: 256,
            output_limit_mb: None,
            input_file: None,
            output_file: None,
            compare: None,
            tolerance: None,
            objective: None,
            interactive: false,
            protocol: Protocol::Testlib,
            checker: None,
            interactor: None,
            generator: None,
            brute: None,
            tools: None,
        }
    }
}

impl Settings {
    /// Those of a problem that says nothing of itself.
    pub fn usual_on(judge: &Profile) -> Self {
        let anywhere = Self::default();
        Self {
            time_limit_ms: judge.time_limit_ms.unwrap_or(anywhere.time_limit_ms),
            memory_limit_mb: judge.memory_limit_mb.unwrap_or(anywhere.memory_limit_mb),
            ..anywhere
        }
    }

    pub(super) fn of(manifest: &Table, judge: &Profile) -> Result<Self> {
        let package = manifest.get("package").and_then(Value::as_table).context("no [package]")?;
        // Cargo only warns of these, and the limits would silently be the defaults.
        for key in package.keys().chain(manifest.keys()) {
            let near = strsim::damerau_levenshtein(key, "metadata") <= 2;
            let misspelt = near && !package.contains_key("metadata");
            let misplaced = KEYS.contains(&key.as_str()) || misspelt;
            ensure!(!misplaced, "`{key}` is out of place; did you mean `[package.metadata]`?");
        }
        let metadata = package.get("metadata").and_then(Value::as_table);
        let mut metadata = metadata.cloned().unwrap_or_default();
        // A table in there belongs to some other tool.
        for (key, _) in metadata.iter().filter(|(_, value)| !value.is_table()) {
            ensure!(KEYS.contains(&key.as_str()), "unknown key `{key}`{}", suggest(key, KEYS));
        }
        let usual = Self::usual_on(judge);
        metadata.entry("time-limit-ms").or_insert((usual.time_limit_ms as i64).into());
        metadata.entry("memory-limit-mb").or_insert((usual.memory_limit_mb as i64).into());
        let settings: Self = metadata.try_into()?;
        settings.check()?;
        Ok(settings)
    }

    pub fn check(&self) -> Result<()> {
        for (key, value, most) in [
            ("time-limit-ms", Some(self.time_limit_ms), 3_600_000),
            ("memory-limit-mb", Some(self.memory_limit_mb), 1 << 20),
            ("output-limit-mb", self.output_limit_mb, 1 << 20),
        ] {
            if let Some(value) = value {
                let is_sane = (1..=most).contains(&value);
                ensure!(is_sane, "`{key}` is {value}, and must be from 1 to {most}");
            }
        }
        for (key, name) in self.named_files() {
            let is_plain = Path::new(name).file_name() == Some(name.as_ref());
            ensure!(is_plain, "`{key}` is {name:?}, and must be a file's name with no folder");
        }
        let is_one_file = self.input_file.is_some() && self.input_file == self.output_file;
        ensure!(!is_one_file, "`input-file` and `output-file` must differ");
        Ok(())
    }

    /// The key and the name of each file that stands in for stdin or stdout.
    pub fn named_files(&self) -> Vec<(&'static str, &str)> {
        let both = [("input-file", &self.input_file), ("output-file", &self.output_file)];
        both.into_iter().filter_map(|(key, name)| Some((key, name.as_deref()?))).collect()
    }

    pub(super) fn comparison(&self, profile: &Profile) -> Result<Comparison> {
        Comparison::named(self.compare.as_deref(), self.tolerance, profile)
    }
}
