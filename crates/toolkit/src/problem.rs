//! A problem: its folder, and the settings in its manifest.

use crate::judge::compare::Comparison;
use crate::judges::Profile;
use crate::process::Limits;
use crate::suggest::suggest;
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const MB: u64 = 1 << 20;

const KEYS: [&str; 13] = [
    "title",
    "url",
    "time-limit-ms",
    "memory-limit-mb",
    "output-limit-mb",
    "compare",
    "tolerance",
    "interactive",
    "protocol",
    "checker",
    "interactor",
    "generator",
    "brute",
];

/// The table `[package.metadata]`.
#[derive(Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    pub title: String,
    pub url: String,
    pub time_limit_ms: u64,
    pub memory_limit_mb: u64,
    pub output_limit_mb: u64,
    compare: Option<String>,
    tolerance: Option<f64>,
    pub interactive: bool,
    pub protocol: Protocol,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub brute: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: String::new(),
            url: String::new(),
            time_limit_ms: 2000,
            memory_limit_mb: 256,
            output_limit_mb: 64,
            compare: None,
            tolerance: None,
            interactive: false,
            protocol: Protocol::Testlib,
            checker: None,
            interactor: None,
            generator: None,
            brute: None,
        }
    }
}

/// The convention that a checker or an interactor follows.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    Testlib,
    Kattis,
}

pub struct Problem {
    pub id: String,
    pub folder: PathBuf,
    pub manifest: toml::Table,
    pub settings: Settings,
    pub comparison: Comparison,
    pub profile: &'static Profile,
}

impl Problem {
    /// Opens the crate in `folder`. `judge` overrides the profile that its id selects.
    pub fn open(folder: &Path, judge: Option<&str>) -> Result<Self> {
        let path = folder.join("Cargo.toml");
        let manifest = read_toml(&path)?;
        let (id, settings, comparison) = parse(&manifest).context(path.display().to_string())?;
        let profile = judge.map_or(Ok(Profile::of(&id)), Profile::named)?;
        Ok(Self { id, folder: folder.into(), manifest, settings, comparison, profile })
    }

    pub fn limits(&self) -> Limits {
        Limits {
            cpu: Duration::from_millis(self.settings.time_limit_ms),
            memory: self.settings.memory_limit_mb * MB,
            output: self.settings.output_limit_mb * MB,
            stack: self.profile.stack_mb * MB,
        }
    }
}

pub fn read_toml(path: &Path) -> Result<toml::Table> {
    let text = std::fs::read_to_string(path).context(format!("cannot read {}", path.display()))?;
    text.parse().context(path.display().to_string())
}

fn parse(manifest: &toml::Table) -> Result<(String, Settings, Comparison)> {
    let package = manifest.get("package").and_then(|it| it.as_table()).context("no [package]")?;
    let id = package.get("name").and_then(|it| it.as_str()).context("no package name")?;
    // Cargo only warns of these, and the limits would silently be the defaults.
    for key in package.keys().chain(manifest.keys()) {
        let near = strsim::damerau_levenshtein(key, "metadata") <= 2;
        let misplaced = KEYS.contains(&key.as_str()) || near && !package.contains_key("metadata");
        ensure!(!misplaced, "`{key}` is out of place; did you mean `[package.metadata]`?");
    }
    let metadata =
        package.get("metadata").and_then(|it| it.as_table()).cloned().unwrap_or_default();
    // A table in there belongs to some other tool.
    for (key, _) in metadata.iter().filter(|(_, value)| !value.is_table()) {
        ensure!(KEYS.contains(&key.as_str()), "unknown key `{key}`{}", suggest(key, KEYS));
    }
    let settings: Settings = metadata.try_into()?;
    for (key, value, most) in [
        ("time-limit-ms", settings.time_limit_ms, 3_600_000),
        ("memory-limit-mb", settings.memory_limit_mb, MB),
        ("output-limit-mb", settings.output_limit_mb, MB),
    ] {
        ensure!((1..=most).contains(&value), "`{key}` is {value}, and must be from 1 to {most}");
    }
    let comparison = comparison(settings.compare.as_deref(), settings.tolerance)?;
    Ok((id.into(), settings, comparison))
}

fn comparison(name: Option<&str>, tolerance: Option<f64>) -> Result<Comparison> {
    let names = ["lines", "exact", "tokens", "caseless", "reals"];
    Ok(match (name, tolerance) {
        (Some(name), _) if !names.contains(&name) => {
            bail!("`compare` is one of {}, not `{name}`{}", names.join(", "), suggest(name, names))
        }
        (None | Some("reals"), Some(tolerance)) => {
            let sane = tolerance > 0.0 && tolerance <= 0.1;
            ensure!(
                sane,
                "`tolerance` is {tolerance}; it must be above 0 and at most 0.1, as 1e-6"
            );
            Comparison::Reals(tolerance)
        }
        (Some("reals"), None) => bail!("`compare = \"reals\"` needs a `tolerance`, such as 1e-6"),
        (Some(name), Some(_)) => bail!("`tolerance` has no meaning with `compare = \"{name}\"`"),
        (Some("exact"), None) => Comparison::Exact,
        (Some("tokens"), None) => Comparison::Tokens,
        (Some("caseless"), None) => Comparison::Caseless,
        (_, None) => Comparison::Lines,
    })
}
