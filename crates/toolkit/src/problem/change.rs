//! `make set`: changes how a problem is judged.

use super::{Settings, id_of, manifest};
use crate::judge::compare::Comparison;
use crate::problem::Profile;
use anyhow::Result;
use std::path::Path;
use toml_edit::Value;

#[derive(clap::Args)]
pub struct Change {
    #[arg(long)]
    compare: Option<String>,
    #[arg(long)]
    tolerance: Option<f64>,
    /// In milliseconds
    #[arg(long)]
    time: Option<i64>,
    /// In megabytes
    #[arg(long)]
    memory: Option<i64>,
}

impl Change {
    /// Nothing is saved unless the problem can be judged by the new settings.
    pub fn apply(&self, folder: &Path) -> Result<()> {
        let id = id_of(folder)?;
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
            Settings::of(&manifest.to_string().parse()?)?.comparison(&judge)
        })?;
        let lines: Vec<String> =
            entries.iter().map(|(key, value)| format!("{key} = {value}")).collect();
        println!("{id}: {}", lines.join(", "));
        Ok(())
    }

    fn entries(&self) -> Vec<(&str, Value)> {
        let with_exponent = |real: f64| format!("{real:e}").parse().unwrap_or(Value::from(real));
        let all = [
            ("compare", self.compare.as_ref().map(Value::from)),
            ("tolerance", self.tolerance.map(with_exponent)),
            ("time-limit-ms", self.time.map(Value::from)),
            ("memory-limit-mb", self.memory.map(Value::from)),
        ];
        all.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }
}
