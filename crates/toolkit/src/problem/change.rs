//! A change to the settings of a problem.

use super::{Comparison, Profile, Settings, id};
use crate::system::message;
use crate::workspace::manifest;
use anyhow::Result;
use std::path::Path;
use toml_edit::Value;

#[derive(Default, clap::Args)]
pub struct Change {
    #[arg(long)]
    pub compare: Option<String>,
    #[arg(long)]
    pub tolerance: Option<f64>,
    #[arg(long = "time")]
    pub time_ms: Option<i64>,
    #[arg(long = "memory")]
    pub memory_mb: Option<i64>,
    #[arg(long)]
    pub objective: Option<String>,
    #[arg(long, value_parser = clap::builder::BoolishValueParser::new())]
    pub interactive: Option<bool>,
}

impl Change {
    /// Nothing is saved unless the problem can be judged by the new settings.
    pub fn apply(&self, folder: &Path) -> Result<()> {
        let id = id::of(folder)?;
        let judge = Profile::of(&id);
        let entries = self.entries();
        manifest::edit(folder, |manifest| {
            let metadata = manifest::metadata(manifest)?;
            for (key, value) in &entries {
                manifest::set(metadata, key, value.clone());
            }
            let is_needless = |way: &str| !Comparison::takes_tolerance(way, &judge);
            if self.tolerance.is_none() && self.compare.as_deref().is_some_and(is_needless) {
                manifest::comment_out(metadata, "tolerance", "compare");
            }
            Settings::of(&manifest.to_string().parse()?, &judge)?.comparison(&judge)
        })?;
        let lines: Vec<String> =
            entries.iter().map(|(key, value)| format!("{key} = {value}")).collect();
        message::status(format!("{id}: {}", lines.join(", ")));
        Ok(())
    }

    fn entries(&self) -> Vec<(&str, Value)> {
        let with_exponent = |real: f64| format!("{real:e}").parse().unwrap_or(Value::from(real));
        let all = [
            ("compare", self.compare.as_ref().map(Value::from)),
            ("tolerance", self.tolerance.map(with_exponent)),
            ("time-limit-ms", self.time_ms.map(Value::from)),
            ("memory-limit-mb", self.memory_mb.map(Value::from)),
            ("objective", self.objective.as_ref().map(Value::from)),
            ("interactive", self.interactive.map(Value::from)),
        ];
        all.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }
}
