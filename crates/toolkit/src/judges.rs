//! The judges' profiles, from `judges.toml`.

use crate::suggest::suggest;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// How a judge compiles and runs a submission. `judges.toml` explains the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Profile {
    pub name: String,
    pub rustc: String,
    pub editions: Vec<String>,
    pub flags: Vec<String>,
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    #[serde(default)]
    pub crates: toml::Table,
    pub source_limit: usize,
    pub stack_mb: u64,
    #[serde(default)]
    pub adds_driver: bool,
    #[serde(default)]
    pub urls: Vec<String>,
}

/// Every profile. The last one serves any other prefix.
pub static PROFILES: LazyLock<Vec<Profile>> = LazyLock::new(|| {
    let table: BTreeMap<String, Vec<Profile>> =
        toml::from_str(include_str!("../judges.toml")).expect("judges.toml is not valid");
    table.into_values().flatten().collect()
});

impl Profile {
    /// The profile that a problem's prefix selects.
    pub fn of(id: &str) -> &'static Self {
        let prefix = id.split('-').next().unwrap_or(id);
        PROFILES.iter().find(|judge| judge.name == prefix).unwrap_or(&PROFILES[PROFILES.len() - 1])
    }

    /// The profile that the user named.
    pub fn named(name: &str) -> Result<&'static Self> {
        let names = || PROFILES.iter().map(|judge| judge.name.as_str());
        PROFILES.iter().find(|judge| judge.name == name).with_context(|| {
            let all = names().collect::<Vec<_>>().join(", ");
            format!("there is no judge `{name}` among {all}{}", suggest(name, names()))
        })
    }
}
