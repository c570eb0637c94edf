//! The scores of a problem's earlier runs. They lie in its own folder, so they outlast `cargo clean`.

use crate::problem::{Objective, Problem};
use crate::system::{files, text};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::time::SystemTime;

const FILE: &str = "scores.jsonl";

/// One line of the file.
#[derive(Serialize, Deserialize)]
struct Run {
    /// Seconds since 1970.
    time: u64,
    /// By the digest of the input, so that only the same inputs are ever compared. A case that
    /// failed has none.
    scores: BTreeMap<String, Option<f64>>,
}

/// What one input has scored so far.
#[derive(Clone, Copy, Default)]
pub struct Past {
    /// A run in which it failed does not count.
    pub last: Option<f64>,
    pub best: Option<f64>,
}

pub struct History {
    folder: PathBuf,
    by_input: HashMap<String, Past>,
}

impl History {
    pub fn read(problem: &Problem) -> Result<Self> {
        let mut history = Self { folder: problem.folder.clone(), by_input: HashMap::new() };
        for (number, line) in
            (1..).zip(history.text()?.lines()).filter(|it| !it.1.trim().is_empty())
        {
            let place = || format!("line {number} of {} is no run", history.file().display());
            let run: Run = serde_json::from_str(line).with_context(place)?;
            for (input, score) in run.scores {
                let past = history.by_input.entry(input).or_default();
                let best = better(problem.objective(), past.best, score);
                *past = Past { last: score.or(past.last), best };
            }
        }
        Ok(history)
    }

    pub fn past_of(&self, input: &str) -> Past {
        self.by_input.get(input).copied().unwrap_or_default()
    }

    pub fn add(&self, scores: BTreeMap<String, Option<f64>>) -> Result<()> {
        let run = Run { time: SystemTime::UNIX_EPOCH.elapsed()?.as_secs(), scores };
        // Another terminal may have added a run meanwhile.
        let _lock = files::lock(&self.folder)?;
        files::write_whole(&self.file(), self.text()? + &serde_json::to_string(&run)? + "\n")
    }

    fn file(&self) -> PathBuf {
        self.folder.join(FILE)
    }

    fn text(&self) -> Result<String> {
        if files::is_taken(&self.file()) { text::read(&self.file()) } else { Ok(String::new()) }
    }
}

/// Any score is better than none.
pub fn better(objective: Objective, one: Option<f64>, other: Option<f64>) -> Option<f64> {
    let choose = if objective == Objective::Max { f64::max } else { f64::min };
    one.into_iter().chain(other).reduce(choose)
}
