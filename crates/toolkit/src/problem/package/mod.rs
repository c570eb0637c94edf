//! A problem package in Kattis's format: what its YAML files say of how it is judged.

mod grading;

pub use grading::{Aggregation, Grading};

use super::Objective;
use crate::system::text;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use yaml_rust2::{Yaml, YamlLoader};

const MANIFEST: &str = "problem.yaml";
const DATA: &str = "data";
const VALIDATOR_FOLDERS: [&str; 2] = ["output_validator", "output_validators"];

/// A group's settings in the legacy format, and in that of 2025.
const LEGACY_GROUP: &str = "testdata.yaml";
const GROUP: &str = "test_group.yaml";

pub struct Package {
    /// It is absolute.
    root: PathBuf,
    manifest: Yaml,
}

impl Package {
    /// The package that `path` is, or whose cases or validator it is part of.
    pub fn around(path: &Path) -> Result<Option<Self>> {
        let Ok(path) = path.canonicalize() else { return Ok(None) };
        let is_root = |folder: &&Path| {
            let mut parts = [DATA].into_iter().chain(VALIDATOR_FOLDERS);
            let holds_it = path == *folder || parts.any(|part| path.starts_with(folder.join(part)));
            holds_it && folder.join(MANIFEST).is_file() && folder.join(DATA).is_dir()
        };
        let Some(root) = path.ancestors().find(is_root) else { return Ok(None) };
        Ok(Some(Self { root: root.into(), manifest: read(&root.join(MANIFEST))? }))
    }

    pub fn is_interactive(&self) -> bool {
        self.declares("interactive")
    }

    pub fn objective(&self) -> Option<Objective> {
        let blocks = [&self.manifest["scoring"], &self.manifest["grading"]];
        let is_min = blocks.iter().any(|block| block["objective"].as_str() == Some("min"));
        is_min.then_some(Objective::Min)
    }

    /// The folder of its own validator. The legacy format uses that only if it is told to.
    pub fn validator(&self) -> Option<PathBuf> {
        let is_used = !self.is_legacy() || self.declares("custom");
        let mut folders = VALIDATOR_FOLDERS.into_iter().map(|name| self.root.join(name));
        folders.find(|folder| is_used && folder.is_dir())
    }

    /// Whether it asks for a validator of its own, and has none.
    pub fn lacks_validator(&self) -> bool {
        self.declares("custom") && self.validator().is_none()
    }

    /// The flags of its validator, be that its own or the default one, for the case of this input.
    pub fn validator_flags(&self, input: &Path) -> Result<Vec<String>> {
        let mut flags = words(&self.manifest["validator_flags"]);
        let folder = input.with_file_name("");
        let mut settings = self.settings_of_groups(&folder)?;
        if !settings.is_empty() && !self.is_legacy() {
            settings.insert(0, read(&input.with_extension("yaml"))?);
        }
        let keys = ["output_validator_args", "output_validator_flags"];
        let given = keys.iter().find_map(|key| inherited(&settings, key));
        flags.extend(given.map(words).unwrap_or_default());
        Ok(flags)
    }

    pub fn is_sample(&self, path: &Path) -> bool {
        self.within_data(&path.with_file_name("")).is_some_and(|group| group.starts_with("sample"))
    }

    fn declares(&self, word: &str) -> bool {
        let mut all = ["type", "validation"].into_iter().flat_map(|key| words(&self.manifest[key]));
        all.any(|declared| declared == word)
    }

    fn is_legacy(&self) -> bool {
        let version = self.manifest["problem_format_version"].as_str();
        version.is_none_or(|version| version.starts_with("legacy"))
    }

    /// The way from `data` to a folder that lies in it.
    fn within_data(&self, folder: &Path) -> Option<PathBuf> {
        Some(folder.canonicalize().ok()?.strip_prefix(self.root.join(DATA)).ok()?.into())
    }

    /// Those of a folder of cases, and then those of each folder above it, up to `data`.
    fn settings_of_groups(&self, folder: &Path) -> Result<Vec<Yaml>> {
        let Some(group) = self.within_data(folder) else { return Ok(Vec::new()) };
        let settings_of = |group: &Path| {
            let [new, legacy] = [GROUP, LEGACY_GROUP].map(|name| self.folder_of(group).join(name));
            read(if new.exists() { &new } else { &legacy })
        };
        group.ancestors().map(settings_of).collect()
    }

    fn folder_of(&self, group: impl AsRef<Path>) -> PathBuf {
        self.root.join(DATA).join(group)
    }
}

/// A file that is missing or empty says nothing.
fn read(file: &Path) -> Result<Yaml> {
    let text = if file.is_file() { text::read(file)? } else { String::new() };
    let documents = YamlLoader::load_from_str(&text).with_context(|| file.display().to_string())?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

/// The value in the first of these settings that has the key.
fn inherited<'a>(settings: &'a [Yaml], key: &str) -> Option<&'a Yaml> {
    settings.iter().map(|settings| &settings[key]).find(|value| !value.is_badvalue())
}

/// The items of a list, or the words of a text.
fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Array(items) => items.iter().filter_map(scalar).collect(),
        Yaml::Hash(_) => words(&value["flags"]),
        _ => scalar(value).unwrap_or_default().split_whitespace().map(String::from).collect(),
    }
}

fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
