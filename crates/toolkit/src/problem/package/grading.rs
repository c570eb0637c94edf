//! How a package makes the score of a group out of its cases and subgroups.

use super::{GROUP, Package, inherited, read, scalar, words};
use crate::system::files;
use anyhow::Result;
use std::path::{Path, PathBuf};
use yaml_rust2::Yaml;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Aggregation {
    #[default]
    Sum,
    Min,
    Max,
    Mean,
    /// The package has a grader of its own, which is not run.
    Unknown,
}

/// The default is that of any folder outside a package: it adds up what the checker gives.
#[derive(Default)]
pub struct Grading {
    pub aggregation: Aggregation,
    /// The score of an accepted case for which the validator gives none.
    pub accepted: Option<f64>,
    pub rejected: f64,
    /// Whether nothing counts after the first failure.
    pub stops_at_a_failure: bool,
    /// Whether one part that passes makes the group pass.
    pub accepts_any: bool,
    pub ignores_sample: bool,
    /// The groups that must pass for this one to score.
    pub required: Vec<PathBuf>,
}

impl Package {
    pub fn grading(&self, folder: &Path) -> Result<Grading> {
        let Some(group) = self.within_data(folder).filter(|_| self.declares("scoring")) else {
            return Ok(Grading::default());
        };
        let settings = self.settings_of_groups(folder)?;
        // The drafts of the new format have the legacy keys.
        if self.is_legacy() || inherited(&settings, "grader_flags").is_some() {
            Ok(self.legacy_grading(settings))
        } else {
            self.grading_of_2025(&group)
        }
    }

    fn legacy_grading(&self, mut settings: Vec<Yaml>) -> Grading {
        settings.push(self.manifest["grading"].clone());
        let text = |key: &str| inherited(&settings, key).and_then(Yaml::as_str);
        let flags = inherited(&settings, "grader_flags").map(words).unwrap_or_default();
        let has = |flag: &str| flags.iter().any(|given| given == flag);
        let aggregation = match text("grading") {
            Some("custom") => Aggregation::Unknown,
            _ if has("min") => Aggregation::Min,
            _ if has("max") => Aggregation::Max,
            _ if has("avg") => Aggregation::Mean,
            _ => Aggregation::Sum,
        };
        Grading {
            aggregation,
            accepted: inherited(&settings, "accept_score").and_then(number).or(Some(1.0)),
            rejected: inherited(&settings, "reject_score").and_then(number).unwrap_or(0.0),
            stops_at_a_failure: !matches!(text("on_reject"), Some("continue" | "grade")),
            accepts_any: has("accept_if_any_accepted") || has("always_accept"),
            ignores_sample: has("ignore_sample"),
            required: Vec::new(),
        }
    }

    fn grading_of_2025(&self, path: &Path) -> Result<Grading> {
        let is_secret = |group: &Path| group == Path::new("secret");
        // A plain folder belongs to the group around it.
        let is_group =
            |group: &&Path| is_secret(group) || self.folder_of(group).join(GROUP).exists();
        let Some(group) =
            path.ancestors().find(is_group).filter(|group| group.starts_with("secret"))
        else {
            return Ok(Grading { ignores_sample: true, ..Grading::default() });
        };
        let settings = read(&self.folder_of(group).join(GROUP))?;
        let most = match &settings["max_score"] {
            Yaml::BadValue if is_secret(group) => Some(100.0),
            given => number(given),
        };
        let is_sum =
            settings["score_aggregation"].as_str().map_or(is_secret(group), |way| way == "sum");
        // Passing or failing as a whole is the least of cases that are each worth it all.
        let (aggregation, accepted) = match is_sum {
            true => (Aggregation::Sum, most.map(|most| most / self.cases_in(group) as f64)),
            false => (Aggregation::Min, most),
        };
        let required = words(&settings["require_pass"]);
        let required = required.iter().map(|name| self.folder_of(name)).collect();
        Ok(Grading { aggregation, accepted, required, ..Grading::default() })
    }

    fn cases_in(&self, group: &Path) -> usize {
        let is_input = |file: &PathBuf| file.extension().is_some_and(|ending| ending == "in");
        files::below(&self.folder_of(group)).filter(is_input).count()
    }
}

fn number(value: &Yaml) -> Option<f64> {
    scalar(value)?.parse().ok()
}
