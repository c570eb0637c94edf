//! The judges' profiles, from `judges.toml`.

use super::System;
use crate::system::suggest::suggest;
use crate::workspace::Release;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// How a judge compiles and runs a submission. `judges.toml` explains the fields.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Profile {
    pub name: String,
    pub rustc: Release,
    #[serde(default)]
    pub system: System,
    pub editions: Vec<String>,
    pub flags: Vec<String>,
    #[serde(default)]
    pub env: BTreeMap<String, String>,
    #[serde(default)]
    pub crates: toml::Table,
    #[serde(default)]
    pub usual: Vec<String>,
    pub source_limit: usize,
    pub stack_mb: u64,
    pub time_limit_ms: Option<u64>,
    pub memory_limit_mb: Option<u64>,
    pub output_limit_mb: Option<u64>,
    pub compare: Option<String>,
    pub full_points: Option<f64>,
    #[serde(default)]
    pub adds_driver: bool,
    #[serde(default)]
    pub urls: Vec<String>,
    #[serde(default)]
    pub contest_urls: Vec<String>,
    pub contest_size: Option<u8>,
    #[serde(default)]
    pub submit_pages: Vec<[String; 2]>,
}

/// Every profile. The last one serves any other prefix.
pub static PROFILES: LazyLock<Vec<Profile>> = LazyLock::new(|| {
    let table: BTreeMap<String, Vec<Profile>> =
        toml::from_str(include_str!("../../judges.toml")).expect("judges.toml is not valid");
    table.into_values().flatten().collect()
});

impl Profile {
    /// The profile that a problem's prefix selects. A judge that has none gets the last one's
    /// figures, under its own name.
    pub fn of(id: &str) -> Self {
        let prefix = id.split('-').next().unwrap_or(id);
        let strictest = || Self { name: prefix.into(), ..PROFILES[PROFILES.len() - 1].clone() };
        Self::find(prefix).unwrap_or_else(strictest)
    }

    /// The profile that the user named.
    pub fn named(name: &str) -> Result<Self> {
        Self::find(name).with_context(|| {
            let names: Vec<&str> = PROFILES.iter().map(|judge| judge.name.as_str()).collect();
            let all = names.join(", ");
            format!("there is no judge `{name}` among {all}{}", suggest(name, names))
        })
    }

    /// AtCoder, whose crates are on offer to every problem.
    pub fn with_most_crates() -> Self {
        Self::of("atcoder")
    }

    fn find(name: &str) -> Option<Self> {
        PROFILES.iter().find(|judge| judge.name == name).cloned()
    }

    /// Those of its flags that set a cfg, each as one word.
    pub fn cfg_flags(&self) -> Vec<String> {
        let joined = self.flags.join("\n").replace("--cfg\n", "--cfg=");
        joined.lines().filter(|flag| flag.starts_with("--cfg=")).map(String::from).collect()
    }

    /// The options that those flags set.
    pub fn cfgs(&self) -> BTreeSet<String> {
        self.cfg_flags().iter().map(|flag| flag.replace("--cfg=", "")).collect()
    }

    /// Those, and the options of its machine.
    pub fn options(&self) -> BTreeSet<String> {
        self.system.options().chain(self.cfgs()).collect()
    }
}
